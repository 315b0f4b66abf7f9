"""What on a sheet deserves the GM's eye."""

from collections.abc import Iterator
from typing import NamedTuple

from sheets.folio import NUMBER_NAMES, Folio
from sheets.identity import digest
from sheets.models import Verdict


class ReviewItem(NamedTuple):
    key: str
    """Changes with its content, so that an approval covers only what was seen."""
    kind: str
    title: str
    detail: str
    verdict: Verdict | None

    @property
    def approved(self) -> bool:
        return self.verdict is not None and self.verdict.approved

    @property
    def note(self) -> str:
        return self.verdict.note if self.verdict else ""


def _findings(folio: Folio) -> Iterator[tuple[str, str, str]]:
    sheet, character = folio.sheet, folio.character
    for held in sheet.resolution.active:
        if held.written_in and held.pool.role != "look":
            yield "write-in", f"{held.offer.label if held.offer else ''}: {held.name}", held.feature.text
        elif held.gained:
            yield "gained in play", held.name, ""
        if held.own_greater:
            yield "write-in", f"Greater benefit of {held.name}", held.own_greater
        if held.waived:
            yield "waived", held.name, f"Taken at level {held.level} without its requirements."
    for target, value in sheet.play.overrides.items():
        yield "override", f"{NUMBER_NAMES.get(target, target)} set to {value}", ""
    if character.is_draft:
        yield "unfinished", "Still being built", ""
        return
    if character.levelling:
        yield "unfinished", f"A level-up from level {character.level} is under way", ""
    for problem in folio.problems:
        yield (
            "overloaded" if (problem.code, problem.message) in sheet.burdens else "unfinished",
            problem.message,
            "",
        )
    if len(folio.bonds) < folio.playbook.starting_bonds and not character.unclaimed:
        yield "bonds", f"Has {len(folio.bonds)} of {folio.playbook.starting_bonds} starting bonds", ""


def review_items(folio: Folio) -> list[ReviewItem]:
    campaign_id = folio.character.campaign_id
    if campaign_id is None:
        return []
    verdicts = {each.key: each for each in folio.rows(Verdict) if each.campaign_id == campaign_id}
    found = {digest("\n".join(finding))[:20]: finding for finding in _findings(folio)}
    return [ReviewItem(key, *finding, verdicts.get(key)) for key, finding in found.items()]
