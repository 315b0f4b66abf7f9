"""What the party screen shows, in a number of queries that does not grow with the party."""

import math
from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from django.db.models import JSONField, OuterRef, Subquery

from rules.rolls.record import Record
from sheets.folio import Folio
from sheets.models import Campaign, Change, Roll

LOG_LINES = 15


@dataclass(frozen=True)
class Member:
    folio: Folio
    last_roll: Record | None

    @property
    def progress(self) -> tuple[int, int]:
        """Of the builder's steps that ask something, how many are done and how many there are."""
        asking = [offer for offer in self.folio.working.offers.values() if offer.min]
        steps = {offer.step for offer in asking}
        return len(steps - {offer.step for offer in asking if offer.open}), len(steps)


def members(campaign: Campaign) -> list[Member]:
    latest = Roll.objects.filter(character=OuterRef("id"), removed=False).order_by("-id").values("detail")[:1]
    characters = list(campaign.characters.annotate(last_roll=Subquery(latest, JSONField())).order_by("id"))
    return [
        Member(folio, Record.model_validate(character.last_roll) if character.last_roll else None)
        for character, folio in zip(characters, Folio.many(characters), strict=True)
    ]


class LogLine(NamedTuple):
    id: str
    at: datetime
    text: str
    change: Change | None = None
    private: bool = False


def log(campaign: Campaign, for_gm: bool) -> list[LogLine]:
    """Players see rolls and what the GM made public. GMs see everything."""
    changes = campaign.changes.select_related("character", "undone_by").defer(
        "edits", "character__notes", "undone_by__edits"
    )
    entries = campaign.entries.filter(change=None, is_prep=False).exclude(command="pass_spotlight")
    if not for_gm:
        changes, entries = changes.exclude(roll=None), entries.filter(public=True)
    lines = [LogLine(each.id, each.at, each.summary, each) for each in changes.order_by("-id")[:LOG_LINES]]
    lines += [
        LogLine(each.id, each.at, each.summary, private=not each.public)
        for each in entries.order_by("-id")[:LOG_LINES]
    ]
    return sorted(lines, key=lambda line: line.id, reverse=True)[:LOG_LINES]


class Node(NamedTuple):
    folio: Folio
    x: int
    y: int
    alone: bool


class Tie(NamedTuple):
    source: Folio
    target: Folio
    bonds: int
    marked: int
    path: str


def web(folios: list[Folio]) -> tuple[list[Node], list[Tie]]:
    """The party on a circle in a 360 by 320 box, with an arrow along each tie."""
    by_id = {folio.character.id: folio for folio in folios}
    angles = {each: 2 * math.pi * at / len(by_id) - math.pi / 2 for at, each in enumerate(by_id)}
    spots = {
        each: complex(180 + 125 * math.cos(angle), 155 + 115 * math.sin(angle))
        for each, angle in angles.items()
    }
    ties = []
    for source_id, source in by_id.items():
        counts = Counter(bond.target_id or "" for bond in source.bonds if bond.target_id in by_id)
        for target_id, bonds in counts.items():
            start, end = spots[source_id], spots[target_id]
            along = (end - start) / abs(end - start)
            # Each arrow keeps to its own right, so that two characters' arrows do not overlap.
            start, end = start + along * (26 + 6j), end - along * (30 - 6j)
            marked = sum(bool(bond.marks) for bond in source.bonds if bond.target_id == target_id)
            path = f"M{start.real:.0f} {start.imag:.0f}L{end.real:.0f} {end.imag:.0f}"
            ties.append(Tie(source, by_id[target_id], bonds, marked, path))
    tied = {folio for tie in ties for folio in (tie.source, tie.target)}
    return [
        Node(by_id[each], round(spot.real), round(spot.imag), by_id[each] not in tied)
        for each, spot in spots.items()
    ], ties
