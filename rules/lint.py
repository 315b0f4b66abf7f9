"""Finds content that the schema accepts but that could not be played."""

from collections import Counter as Tally
from collections.abc import Iterator

from rules.library import Library
from rules.schema.choices import Borrow, Mark, Pick, Write
from rules.schema.effects import (
    Conditional,
    Counter,
    GrantFeature,
    GrantFollower,
    GrantItem,
    Modify,
    Note,
    RollEffect,
    Tag,
)
from rules.schema.feature import Feature
from rules.schema.results import Outcome, Result

ITEM_KINDS = {"armour", "shield", "weapon", "melee", "ranged"}


def results_of(feature: Feature) -> Iterator[Result]:
    notes = [effect for effect in feature.effects if isinstance(effect, Note)]
    options = [*feature.options, *feature.actions]
    holders: list[Outcome | Note] = [*feature.outcomes, *notes]
    for holder in holders:
        yield from holder.results
        options += holder.options
    for option in options:
        yield from option.results


def lint(library: Library) -> list[str]:
    pools = [*library.game.pools, *(pool for each in library.playbooks.values() for pool in each.all_pools)]
    features = [feature for pool in pools for feature in pool.features]
    effects = [effect for feature in features for effect in feature.effects]
    granted = {effect.id for effect in effects if isinstance(effect, GrantItem | GrantFollower)}
    counters = {each.id for each in (*effects, *library.game.data.counters) if isinstance(each, Counter)}
    known = {
        "feature": set(library.entries),
        "pool": set(library.pools),
        "playbook": set(library.playbooks),
        "subject": granted,
        "item": granted | set(library.game.wares) | ITEM_KINDS,
        "counter": counters | set(library.entries),
    }
    ids = Tally([*(feature.id for feature in features), *(pool.id for pool in pools)])
    faults = [f"{each}: the id is used twice" for each, count in ids.items() if count > 1]
    faults += [
        f"{pool.id}: no subject {pool.subject}" for pool in pools if pool.subject not in {None, *granted}
    ]
    for feature in features:
        faults += [
            f"{feature.id}: no {kind} {target}"
            for kind, targets in _references(feature)
            for target in targets
            if target and target not in known[kind]
        ]
        if bool(feature.roll) != bool(feature.outcomes):
            faults.append(f"{feature.id}: a roll and its outcomes go together")
        faults += [
            f"{feature.id}: {choice.id} needs suggestions"
            for choice in feature.choices
            if isinstance(choice, Write) and not (choice.optional or choice.suggestions)
        ]
    return faults


def _references(feature: Feature) -> Iterator[tuple[str, tuple[str | None, ...]]]:
    yield "feature", (*feature.requires, *feature.improves, feature.replaces)
    yield "counter", (feature.spends,)
    yield "pool", (feature.roll.casts if feature.roll else None,)
    for choice in feature.choices:
        match choice:
            case Pick():
                yield "pool", choice.pools
            case Mark():
                yield "pool", (choice.pool,)
            case Borrow():
                yield "playbook", choice.playbooks
            case Write():
                yield "subject", (choice.subject,)
    for effect in feature.effects:
        if isinstance(effect, Conditional):
            yield "subject", (effect.subject,)
        match effect:
            case GrantItem():
                yield "item", (effect.like,)
            case GrantFeature():
                yield "feature", (effect.feature,)
            case Modify() | Tag():
                yield "item", effect.items
            case RollEffect() | Note():
                yield "feature", effect.moves
    for result in results_of(feature):
        yield "counter", (result.counter,)
        yield "item", (result.item,)
        yield "feature", result.moves
