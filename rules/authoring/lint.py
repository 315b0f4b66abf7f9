"""Finds content that the schema accepts but that could not be played, part by part."""

from collections.abc import Iterator
from typing import get_args

from pydantic import BaseModel

from rules.authoring.documents import Fault, Path, parts_of
from rules.dice import parse_dice
from rules.errors import RuleError
from rules.library import Library
from rules.schema.base import Stat
from rules.schema.choices import Assign, Borrow, Pick
from rules.schema.effects import Counter, GrantFollower, GrantItem
from rules.schema.feature import Feature, Pool
from rules.schema.game import FollowerRules
from rules.schema.playbook import Playbook
from rules.schema.results import Result
from rules.tags import read_tags

ITEM_KINDS = {"armour", "shield", "weapon", "melee", "ranged"}
MAX_PICKS = 20
MAX_ID = 60
MAX_MOVES = 100
_HOLD_STATS = {"stat", "stats", "key_stats", "instead_of", "target", "value", "bonus", "amount", "burns"}

REFERS_TO = {
    "requires": "feature",
    "improves": "feature",
    "replaces": "feature",
    "brings": "feature",
    "feature": "feature",
    "moves": "feature",
    "pools": "pool",
    "pool": "pool",
    "casts": "pool",
    "playbooks": "playbook",
    "subject": "granted item or follower",
    "item": "item",
    "items": "item",
    "like": "item",
    "spends": "counter",
    "counter": "counter",
}
"""What each field that holds ids must point to."""


def known_ids(library: Library) -> dict[str, set[str]]:
    effects = [effect for entry in library.entries.values() for effect in entry.feature.effects]
    granted = {effect.id for effect in effects if isinstance(effect, GrantItem | GrantFollower)}
    counters = {each.id for each in (*effects, *library.game.data.counters) if isinstance(each, Counter)}
    return {
        "feature": set(library.entries),
        "pool": set(library.pools),
        "playbook": set(library.playbooks),
        "granted item or follower": granted,
        "item": granted | set(library.game.wares) | ITEM_KINDS,
        "counter": counters | set(library.entries),
    }


def _dangling(known: dict[str, set[str]], part: BaseModel, namespace: str) -> Iterator[tuple[str, str]]:
    # A follower's example moves are phrases, not ids.
    fields = () if isinstance(part, FollowerRules) else type(part).model_fields
    for field in (name for name in fields if name in REFERS_TO):
        value = getattr(part, field)
        for target in value if isinstance(value, tuple) else (value,):
            if isinstance(target, str) and target not in known[REFERS_TO[field]]:
                yield (
                    field,
                    f"There is no {REFERS_TO[field]} with the id “{target.removeprefix(namespace + '.')}”.",
                )


def _feature_faults(feature: Feature) -> Iterator[tuple[str, str]]:
    if feature.roll and not feature.outcomes:
        yield "outcomes", f"{feature.name} rolls, so it needs at least one outcome."
    if feature.outcomes and not feature.roll:
        yield "roll", f"{feature.name} has outcomes, so it needs a roll."
    ids = [choice.id for choice in feature.choices]
    if len(set(ids)) < len(ids):
        yield "choices", f"Two choices of {feature.name} have the same id."
    gifts = [each.id for each in feature.effects if isinstance(each, GrantItem | GrantFollower)]
    if len(set(gifts)) < len(gifts):
        yield "effects", f"Two things that {feature.name} grants have the same id."


def _pick_faults(library: Library, pick: Pick) -> Iterator[tuple[str, str]]:
    pools = [library.pools[each] for each in dict.fromkeys(pick.pools) if each in library.pools]
    offered, needed = sum(len(pool.features) for pool in pools), pick.min + len(pick.more_at)
    if not pick.pools:
        yield "pools", f"{pick.label} needs a list to pick from."
    elif pick.max is not None and pick.max < max(pick.min, 1):
        yield "max", f"{pick.label} allows at most {pick.max}, which is too few."
    elif needed > MAX_PICKS:
        yield "min", f"A choice can ask for {MAX_PICKS} picks at most."
    elif pools and offered < needed and not pick.write_in:
        yield (
            "min",
            f"{pick.label} cannot be filled: it takes {needed}, and there are {offered} to pick from.",
        )


def _own_faults(library: Library, part: BaseModel) -> Iterator[tuple[str, str]]:
    match part:
        case Feature():
            yield from _feature_faults(part)
        case Pick():
            yield from _pick_faults(library, part)
        case Assign():
            yield "kind", "Only the game itself can ask for stats."
        case Borrow() if not -9 <= part.level_offset <= 0:
            yield "level_offset", "A borrowed move can count you from 0 to 9 levels lower."
        case GrantFollower() if abs(part.loyalty) > 3:
            yield "loyalty", "Loyalty runs from −3 to +3."
        case Counter() if (part.max or 0) > 99:
            yield "max", "A counter can go up to 99 at most."
        case Result() if len(part.moves) > MAX_MOVES:
            yield "moves", f"This can name {MAX_MOVES} moves at most."
        case Result(do="counter", counter=None):
            yield "counter", "Say which counter changes."
        case Result(do="supply" | "expend", item=None):
            yield "item", "Say which item."
        case Result(debility=str()) if all(part.debility != each.id for each in library.game.data.debilities):
            yield "debility", f"There is no debility called “{part.debility}”."
    stats = {stat.id for stat in library.game.data.stats}
    for field in type(part).model_fields.keys() & _HOLD_STATS:
        value = getattr(part, field)
        for stat in set(get_args(Stat)).intersection(value if isinstance(value, tuple) else [value]) - stats:
            yield field, f"{library.game.data.name} has no {stat}."
    if isinstance(part, Result) and part.do == "drain" and not library.game.has_scores:
        yield "do", f"{library.game.data.name} has no ability scores to damage."
    dice_field = "damage" if isinstance(part, Playbook) else "dice"
    try:
        parse_dice(getattr(part, dice_field, None) or "1d6")
    except RuleError as error:
        yield dice_field, error.message
    try:
        read_tags(part.tags if isinstance(part, GrantItem) else ())
    except RuleError as error:
        yield "tags", error.message
    if len(getattr(part, "id", "").rpartition(".")[2]) > MAX_ID:
        yield "id", f"An id can have {MAX_ID} characters at most."


def lint(library: Library, content: BaseModel, namespace: str) -> list[Fault]:
    """Checks a playbook, or a game's shared content, that is in the library."""
    known, faults = known_ids(library), []
    # Nothing borrows from itself, and a homebrew's id changes with each copy.
    known["playbook"].discard(namespace)
    seen: dict[str, Path] = {}
    for path, part in parts_of(content):
        found = [*_dangling(known, part, namespace), *_own_faults(library, part)]
        if isinstance(part, Feature | Pool | GrantItem | GrantFollower) and not part.id.startswith(
            f"{namespace}."
        ):
            found.append(("id", "A playbook's own ids have no dot in them."))
        if isinstance(part, Feature | Pool) and seen.setdefault(part.id, path) != path:
            found.append(("id", f"The id “{part.id.partition('.')[2]}” is used twice."))
        faults += [Fault((*path, field), message) for field, message in found]
    return faults
