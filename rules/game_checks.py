"""Finds the mistakes in a game's data that fit the schema, but would break a page later."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.dice import parse_dice
from rules.errors import RuleError
from rules.schema.characters import CharacterRules
from rules.schema.game import GameData

_ALWAYS_GUIDED = ("dying", "camp", "session", "shop", "hire")
"""Every sheet links to these."""
_MAYBE_GUIDED = ("recover", "bolster", "xp", "bond", "stash", "heir", "rise")
_ALWAYS_ASKED = ("name", "stats", "starting_moves")


def mistakes_in(data: GameData, rules: CharacterRules) -> list[str]:
    return [*_steps(rules), *_levels(rules), *_stats(data, rules), *_guided(data, rules), *_ids(data, rules)]


def _repeated(values: Iterable[str]) -> list[str]:
    return [value for value, count in Counter(values).items() if count > 1]


def _steps(rules: CharacterRules) -> Iterator[str]:
    ids = [step.id for step in rules.steps]
    if ids[0] != "playbook" or rules.steps[0].asks:
        yield "characters.steps: the first must be “playbook”, and ask nothing."
    for step_id in ids:
        if step_id == "gained" or step_id.startswith("level-"):
            yield f"characters.steps: the id “{step_id}” is kept for the builder's own use."
    if "bonds" in ids and not rules.max_bonds_each:
        yield "characters.steps: a “bonds” step needs max_bonds_each."
    for step_id in _repeated(ids):
        yield f"characters.steps: the id “{step_id}” is used twice."
    for part in _repeated(rules.asked_at_creation):
        yield f"characters.steps: “{part}” is asked twice."
    for part in (*_ALWAYS_ASKED, "gear") if rules.risen else _ALWAYS_ASKED:
        if part not in rules.asked_at_creation:
            yield f"characters.steps: no step asks “{part}”."


def _levels(rules: CharacterRules) -> Iterator[str]:
    for name, parts in (("even", rules.levels.even), ("odd", rules.levels.odd)):
        for part in _repeated(parts):
            yield f"characters.levels.{name}: “{part}” is asked twice."
        if "hit_die" in parts and "hit_die" not in rules.asked_at_creation:
            yield f"characters.levels.{name}: “hit_die” needs a step that asks it too."


def _stats(data: GameData, rules: CharacterRules) -> Iterator[str]:
    stats = [stat.id for stat in data.stats]
    for repeated in _repeated(stats):
        yield f"stats: {repeated} is listed twice."
    if bool(rules.stats.values) == bool(rules.stats.dice):
        yield "characters.stats: give either values or dice."
    elif rules.stats.values and len(rules.stats.values) != len(stats):
        yield f"characters.stats.values: there are {len(rules.stats.values)}, for {len(stats)} stats."
    if rules.stats.dice:
        try:
            parse_dice(rules.stats.dice)
        except RuleError as error:
            yield f"characters.stats.dice: {error.message}"
    if data.luck and not rules.stats.modifiers:
        yield "luck: only a score can be burned, so it needs characters.stats.modifiers."
    needed = {
        "CON": "healing",
        rules.load.stat: "characters.load.stat",
        **{each.stat: f"the debility “{each.id}”" for each in data.debilities if each.stat},
    }
    if data.luck:
        needed[data.luck] = "luck"
    if data.livings:
        needed["CHA"] = "livings"
    for stat, user in needed.items():
        if stat not in stats:
            yield f"stats: {stat} is missing, and is needed for {user}."


def _guided(data: GameData, rules: CharacterRules) -> Iterator[str]:
    needed = list(_ALWAYS_GUIDED)
    if data.stash:
        needed += ["stash", "heir"]
    if rules.risen:
        needed.append("rise")
    for name in needed:
        if name not in data.guided:
            yield f"guided: “{name}” is missing."
    for name in data.guided:
        if name not in (*_ALWAYS_GUIDED, *_MAYBE_GUIDED):
            yield f"guided: the sheet has no step called “{name}”."


def _ids(data: GameData, rules: CharacterRules) -> Iterator[str]:
    moves = {move.id for pool in data.moves for move in pool.features}
    if not moves:
        yield "moves: there are none."
    named = {"guided": data.guided.values(), "at_hand": data.at_hand, "bond_moves": data.bond_moves}
    for field, ids in named.items():
        for move_id in ids:
            if move_id not in moves:
                yield f"{field}: there is no shared move “{move_id}”."
    if data.preparation and all(counter.id != data.preparation for counter in data.counters):
        yield f"preparation: there is no counter “{data.preparation}”."
    pools = {pool.id: {feature.id for feature in pool.features} for pool in data.pools}
    if (endings := rules.levels.endings) and pools.get(endings.pool) != set(endings.options):
        yield f"characters.levels.endings: the options must be the features of a pool “{endings.pool}”."
    if (risen := rules.risen) and risen.option not in pools.get(risen.pool, ()):
        yield f"characters.risen: there is no pool “{risen.pool}” that holds “{risen.option}”."
