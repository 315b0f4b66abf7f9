"""What a roll's tier leads to, and the buttons that a feature offers."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rules.derive import Sheet
from rules.resolution import Held
from rules.rolls.plan import tick_id
from rules.rolls.record import Record
from rules.schema.base import TIERS_IN_BAND
from rules.schema.effects import Note
from rules.schema.feature import Feature
from rules.schema.results import Option, Result

LEFT_TO_THE_PLAYER = ("deal", "die")
"""Results that a roll offers, and never applies."""


class Button(NamedTuple):
    feature: Feature
    number: int
    option: Option
    costs: str = ""
    """The counter that it spends 1 of."""

    @property
    def id(self) -> str:
        return f"{self.feature.id}#{self.number}"

    @property
    def does_something(self) -> bool:
        return bool(self.costs or self.option.results)


def buttons(feature: Feature) -> list[Button]:
    """Its options, then its actions, then the options of its outcomes and notes."""
    options = [*feature.options, *feature.actions]
    for outcome in feature.outcomes:
        options += outcome.options
    for effect in feature.effects:
        options += effect.options if isinstance(effect, Note) else ()
    return [
        Button(feature, at, option, feature.spends or "" if at < len(feature.options) else "")
        for at, option in enumerate(options)
    ]


def _as_buttons(feature: Feature, options: tuple[Option, ...]) -> list[Button]:
    return [button for button in buttons(feature) if any(button.option is option for option in options)]


@lru_cache(maxsize=2048)
def standing_buttons(feature: Feature) -> list[Button]:
    """Those that need no roll first."""
    listed = feature.options if feature.spends or not feature.roll else ()
    return [button for button in _as_buttons(feature, (*listed, *feature.actions)) if button.does_something]


@dataclass(frozen=True)
class Passage:
    """One paragraph of a result, with the list that follows it."""

    source: str
    text: str
    buttons: list[Button]
    results: tuple[Result, ...] = ()


def notes_on(sheet: Sheet, move_id: str) -> list[tuple[Held, Note]]:
    return [(held, note) for held, note in sheet.resolution.effects(Note) if move_id in note.moves]


def note_passage(held: Held, note: Note) -> Passage:
    return Passage(held.name, note.text, _as_buttons(held.feature, note.options), note.results)


def passages(sheet: Sheet, move: Feature, record: Record) -> list[Passage]:
    """Only what applies to this tier. The move's own list follows the last outcome that uses it."""
    outcomes = [each for each in move.outcomes if record.tier in TIERS_IN_BAND[each.tier]]
    notes = [
        (held, note)
        for held, note in notes_on(sheet, move.id)
        if record.tier in TIERS_IN_BAND[note.tier]
        and (not note.ask or tick_id(held, note.ask) in record.asks)
    ]
    found = [Passage("", each.text, _as_buttons(move, each.options), each.results) for each in outcomes]
    gains_hold = any(result.do == "hold" for each in outcomes for result in each.results) or record.extra_hold
    chooses = any(each.choose and not each.options for each in outcomes) or any(
        note.choose for _, note in notes
    )
    never_chosen = not move.spends and not any(each.choose for each in move.outcomes)
    if move.options and (chooses or (move.spends and gains_hold) or (never_chosen and record.tier != "6-")):
        found.append(Passage("", "", _as_buttons(move, move.options)))
    return found + [note_passage(held, note) for held, note in notes]


def options_kept(sheet: Sheet, move: Feature, record: Record, amended: Record) -> tuple[str, ...]:
    """Those of a roll's taken options that its amended tier still allows."""

    def offered(each: Record) -> set[str]:
        return {button.id for passage in passages(sheet, move, each) for button in passage.buttons}

    def picks(each: Record) -> int:
        return sum(outcome.choose for outcome in move.outcomes if each.tier in TIERS_IN_BAND[outcome.tier])

    before, after = offered(record), offered(amended)
    still_offered = [each for each in record.taken if each in after]
    if 0 < picks(amended) < min(picks(record), len(still_offered)):
        # Which to give up is for the player to say, so they choose afresh.
        still_offered = []
    # What no tier offers is a spell's own, and stands as long as the spell does.
    unlisted = set() if amended.tier == "6-" else set(record.taken) - before - after
    return tuple(each for each in record.taken if each in still_offered or each in unlisted)
