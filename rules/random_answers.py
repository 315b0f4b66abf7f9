"""Answers open choices legally, at random."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from rules.build import MAX_KEY, Answer, Build
from rules.choices import MAX_NAME, accept, accept_write_in, options
from rules.dice import parse_dice
from rules.errors import RuleError
from rules.library import Library
from rules.resolution import Offer, Resolution
from rules.resolve import replay
from rules.schema.choices import Assign, Pick, Throw, Write
from rules.schema.playbook import Playbook

MAX_CHOICES = 250


def awaits_dice(offer: Offer) -> bool:
    return isinstance(offer.choice, Throw) and offer.thrown is None


def roll_playbook(library: Library, random: Random) -> Playbook:
    """By the game's table, where it has one."""
    offered = library.offered
    rolled = [each for each in offered if each.odds] or offered
    if not rolled:
        raise RuleError("No playbook is on offer.", "unknown_playbook")
    return random.choices(rolled, [each.odds or 1 for each in rolled])[0]


def fill(
    library: Library, build: Build, random: Random, wanted: Callable[[Offer], bool] = lambda _: True
) -> Build:
    """Keeps every legal answer given. Untouched optional picks, such as looks, get one option."""
    visited: set[str] = set()
    while True:
        resolution = replay(library, build)
        answered = dict(build.answers)
        due = (
            offer
            for offer in resolution.offers.values()
            if offer.key not in visited
            and wanted(offer)
            and (
                offer.open
                or awaits_dice(offer)
                or (isinstance(offer.choice, Pick) and offer.key not in answered)
            )
        )
        offer = next(due, None)
        if offer is None:
            return build
        if len(visited) >= MAX_CHOICES or len(offer.key) > MAX_KEY:
            raise RuleError("These choices keep opening more choices.", "too_many")
        visited.add(offer.key)
        build = build.with_answer(offer.key, _answer(resolution, offer, random))


def _answer(resolution: Resolution, offer: Offer, random: Random) -> Answer:
    choice = offer.choice
    if isinstance(choice, Throw):
        return Answer(offer.level, text=str(parse_dice(choice.dice).total(random)))
    if isinstance(choice, Write):
        text = random.choice([each for each in choice.suggestions if each] or ["Unknown"])
        if offer.owner is None and resolution.playbook.epithets:
            text += " " + random.choice(resolution.playbook.epithets)
        return Answer(offer.level, text=text if choice.long else text[:MAX_NAME].strip())
    if isinstance(choice, Assign):
        return accept(resolution, offer, _scores(resolution, offer, choice, random))

    views = options(resolution, offer)
    allowed = [view.feature.id for view in views if not view.reason or view.feature.id in offer.answer.waived]
    kept = [option for option in dict.fromkeys(offer.answer.options) if option in allowed][: offer.max]
    others = [option for option in allowed if option not in kept]
    odds = {view.feature.id: view.feature.odds for view in views if view.feature.odds}
    while len(kept) < offer.min and (table := [option for option in others if option in odds]):
        kept += random.choices(table, [odds[option] for option in table])
        others.remove(kept[-1])
    kept += random.sample(others, min(len(others), max(0, max(offer.min, 1) - len(kept))))
    answer = accept(resolution, offer, kept, partial=True)
    for number in range(len(kept), offer.min):
        if not (isinstance(choice, Pick) and choice.write_in):
            raise RuleError(f"{offer.full_label} has no option left. Change an earlier choice.", "dead_end")
        name = f"Yours to write ({number + 1})" if number else "Yours to write"
        answer = accept_write_in(replace(offer, answer=answer), name, "")
    return answer


def _scores(resolution: Resolution, offer: Offer, choice: Assign, random: Random) -> dict[str, int]:
    """The best numbers that are left go to the playbook's key stats."""
    scores = {} if offer.faults else dict(offer.answer.scores)
    if choice.dice:
        return {stat: scores.get(stat) or parse_dice(choice.dice).total(random) for stat in choice.stats}
    values = sorted(choice.values, reverse=True)
    for value in scores.values():
        values.remove(value)
    order = dict.fromkeys(
        [*resolution.playbook.key_stats[:2], *random.sample(choice.stats, len(choice.stats))]
    )
    return scores | dict(zip((stat for stat in order if stat not in scores), values, strict=True))
