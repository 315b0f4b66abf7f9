"""Hold, and named resources such as Readiness."""

from functools import lru_cache
from typing import NamedTuple

from rules.derive import Sheet
from rules.rolls.outcomes import Button, standing_buttons
from rules.rolls.plan import usable
from rules.schema.effects import Counter

MAX_COUNTER = 99


class CounterView(NamedTuple):
    id: str
    name: str
    value: int
    max: int
    resets_at_camp: bool = False
    always_shown: bool = False


@lru_cache(maxsize=64)
def counters(sheet: Sheet) -> dict[str, CounterView]:
    """Every counter that this character can hold, by id."""
    value = sheet.play.counters.get
    found = {
        feature.id: CounterView(feature.id, f"{feature.name} hold", value(feature.id, 0), MAX_COUNTER)
        for feature in usable(sheet).values()
        if any(result.do == "hold" for outcome in feature.outcomes for result in outcome.results)
    }
    own = sorted(
        (each for _, each in sheet.resolution.effects(Counter)), key=lambda each: each.max or MAX_COUNTER
    )
    for each in (*sheet.game.data.counters, *own):
        most = each.max or MAX_COUNTER
        found[each.id] = CounterView(
            each.id, each.name, value(each.id, 0), most, each.resets_at_camp, each in own
        )
    return found


def spenders(sheet: Sheet, counter_id: str) -> list[Button]:
    """The buttons that gain or spend a counter."""
    return [
        button
        for feature in usable(sheet).values()
        for button in standing_buttons(feature)
        if counter_id in (button.costs, *(result.counter for result in button.option.results))
    ]
