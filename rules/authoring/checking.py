"""Checks a whole playbook document: what stops it being played, and what the book advises."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from random import Random
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.authoring.documents import Document, Fault, Path, parts_of
from rules.authoring.lint import lint
from rules.build import Build
from rules.errors import RuleError
from rules.games import GAMES
from rules.library import Library, builtin
from rules.loading import parse_playbook
from rules.schema.base import UNSTORABLE
from rules.schema.choices import Pick
from rules.schema.effects import GrantCoins, GrantFeature, GrantFollower, GrantItem, Modify
from rules.schema.feature import Feature, Pool
from rules.schema.playbook import Playbook
from rules.surprise import fill

DRAFT_ID = "draft"
MAX_PARTS = 6000
MAX_NESTING = 8
_MOST_GIFTS = {GrantItem: (200, "items"), GrantCoins: (50, "sums of coins"), GrantFollower: (20, "followers")}
_TRIAL_BUILDS = 3
RESERVED_POOLS = {"drives", "backgrounds", "starting-gear", "starting-moves", "advanced-moves"}
_ROOT_CHOICES = {"name", "drive", "background", "stats", "move", "hp", "risen", "starting"}


@dataclass
class Verdict:
    playbook: Playbook | None = None
    """Present if the document fits the schema. Only one with no errors is safe to build from."""
    errors: list[Fault] = field(default_factory=list)
    advice: list[Fault] = field(default_factory=list)


def check_document(document: Document, playbook_id: str = DRAFT_ID, trials: int = _TRIAL_BUILDS) -> Verdict:
    try:
        playbook = parse_playbook(document | {"id": playbook_id})
    except ValidationError as error:
        faults = [_schema_fault(document, each) for each in error.errors()[:50]]
        return Verdict(errors=list({fault.path: fault for fault in reversed(faults)}.values())[::-1])
    if playbook.game not in GAMES:
        return Verdict(errors=[Fault(("game",), f"The games are: {', '.join(GAMES)}.")])
    parts = list(parts_of(playbook))
    if len(parts) > MAX_PARTS:
        return Verdict(errors=[Fault((), f"A playbook can have {MAX_PARTS:,} parts at most.")])
    for kind, (most, noun) in _MOST_GIFTS.items():
        if sum(isinstance(part, kind) for _, part in parts) > most:
            return Verdict(errors=[Fault((), f"A playbook can grant {most} {noun} at most.")])
    library = builtin(playbook.game).with_homebrew([playbook])
    paths = {part.id: path for path, part in parts if isinstance(part, Feature)}
    errors = [*lint(library, playbook, playbook.id), *_unstorable(parts), *_misnamed(playbook, parts)]
    errors = errors or [*_circles(library, paths), *_too_deep(library, paths)]
    if not (errors or playbook.piece):
        errors = list(_dead_ends(library, playbook, trials))
    is_advised = library.game.advises_authors and not playbook.piece
    return Verdict(playbook, errors, list(_advice(playbook, parts)) if is_advised else [])


def _schema_fault(document: Document, error: ErrorDetails) -> Fault:
    """Pydantic's path also names the members of unions, which are no places in the document."""
    path: list[str | int] = []
    here: Any = document
    tagged = None
    for step in error["loc"]:
        is_variant = (
            isinstance(here, dict) and here is not tagged and step in (here.get("type"), here.get("kind"))
        )
        tagged = here
        if not is_variant and isinstance(here, list | dict):
            path.append(step)
            here = here.get(step) if isinstance(here, dict) else here[step] if isinstance(step, int) else None
    context = error.get("ctx", {})
    if error["type"].startswith("union_tag"):
        tag = str(context["discriminator"]).strip("'")
        said = f"must be one of {context['expected_tags']}" if "expected_tags" in context else "is missing"
        return Fault((*path, tag), f"“{tag}” {said}.")
    name = next((step for step in reversed(path) if isinstance(step, str)), "playbook")
    wording = {
        "missing": f"“{name}” is missing.",
        "string_too_short": f"“{name}” cannot be empty.",
        "extra_forbidden": f"“{name[:40]}” is not a known field.",
        "string_pattern_mismatch": "Write dice like 1d6 or 1d6+2."
        if name in ("damage", "dice")
        else f"The games are: {', '.join(GAMES)}."
        if name == "game"
        else f"“{name}” is an id: lower-case letters, digits and hyphens.",
        "tuple_type": f"“{name}” must be a list.",
        "model_type": f"“{name}” must have named fields.",
        "string_type": f"“{name}” must be text. In YAML, put it in quotes.",
        "int_parsing": f"“{name}” must be a whole number.",
    }
    said = re.sub(r"^(Input|String) should", f"“{name}” must", error["msg"][:300])
    return Fault(tuple(path), wording.get(error["type"]) or f"{said}.")


def _unstorable(parts: list[tuple[Path, Any]]) -> Iterator[Fault]:
    for path, part in parts:
        for name in type(part).model_fields:
            value = getattr(part, name)
            texts = value if isinstance(value, tuple) else (value,)
            if any(isinstance(text, str) and UNSTORABLE.search(text) for text in texts):
                yield Fault((*path, name), "This has a control character in it.")


def _misnamed(playbook: Playbook, parts: list[tuple[Path, Any]]) -> Iterator[Fault]:
    for path, part in parts:
        slug = part.id.partition(".")[2] if isinstance(part, Pool | Feature) else ""
        is_look = path[:1] == ("looks",) and isinstance(part, Pool)
        if (isinstance(part, Pool) and slug in RESERVED_POOLS) or (
            is_look and (slug in _ROOT_CHOICES or len(slug) > 60)
        ):
            yield Fault((*path, "id"), f"The id “{slug}” is kept for the sheet's own use. Choose another.")
        if is_look and part.role != "look":
            yield Fault((*path, "role"), "A list of looks must have the role “look”.")


def _circles(library: Library, paths: dict[str, Path]) -> Iterator[Fault]:
    features = [library.entries[each].feature for each in paths]
    graphs = {
        "requires": {
            each.id: [
                *each.requires,
                *filter(None, [each.replaces]),
                *each.improves[:1] * (len(each.improves) == 1),
            ]
            for each in features
        },
        "effects": {
            each.id: [effect.feature for effect in each.effects if isinstance(effect, GrantFeature)]
            for each in features
        },
    }
    for name, graph in graphs.items():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            circle = error.args[1][::-1]
            verb = " needs " if name == "requires" else " grants "
            yield Fault(
                (*paths[circle[0]], name),
                f"This goes in a circle: {verb.join(map(library.name_of, circle[:12]))}.",
            )


def _too_deep(library: Library, paths: dict[str, Path]) -> Iterator[Fault]:
    """Follows each list once, as a page that spells the playbook out does."""
    shown: set[str] = set()
    visits = 0

    def overflows(feature: Feature, depth: int) -> bool:
        nonlocal visits
        visits += 1
        pools = {
            pool for choice in feature.choices if isinstance(choice, Pick) for pool in choice.pools
        } - shown
        shown.update(pools)
        inner = [each for pool in sorted(pools) for each in library.pools[pool].features]
        inner += [
            library.entries[each.feature].feature
            for each in feature.effects
            if isinstance(each, GrantFeature)
        ]
        return (
            depth > MAX_NESTING or visits > 2 * MAX_PARTS or any(overflows(each, depth + 1) for each in inner)
        )

    for feature_id, path in paths.items():
        if overflows(library.entries[feature_id].feature, 1):
            yield Fault((*path, "choices"), f"Choices can be nested {MAX_NESTING} deep at most.")
            return


def _dead_ends(library: Library, playbook: Playbook, trials: int) -> Iterator[Fault]:
    """Taking a move never closes another, so a level is a dead end only if too few can be reached by then."""
    had = {move.id for move in playbook.starting_moves}
    waiting, takes = list(playbook.advanced_moves), 0
    asked = library.game.level_choices(playbook, 3)
    can_write = any(isinstance(each, Pick) and each.write_in for each in asked)
    for level in () if can_write else range(1, library.game.max_level + 1):
        while opened := [move for move in waiting if _opens(move, level, had)]:
            had |= {move.id for move in opened}
            waiting = [move for move in waiting if move.id not in had]
            takes += sum(move.max_takes for move in opened)
        if takes < level:
            yield Fault(
                ("advanced_moves",),
                f"A dead end: no advanced move is left to take at level {level}. "
                "Add more, or let players write their own.",
            )
            return
    try:
        for seed in range(trials):
            fill(library, Build(playbook.id, library.game.max_level), Random(seed))
    except RuleError as error:
        yield Fault(("advanced_moves",), f"A trial character got stuck. {error.message}")


def _opens(move: Feature, level: int, had: set[str]) -> bool:
    needs = {*move.requires, *filter(None, [move.replaces])}
    return (
        (move.min_level or 1) <= level
        and needs <= had
        and (not move.improves or not had.isdisjoint(move.improves))
    )


def _advice(playbook: Playbook, parts: list[tuple[Path, Any]]) -> Iterator[Fault]:
    if not 3 <= len(playbook.starting_moves) <= 5:
        yield Fault(
            ("starting_moves",),
            f"The book suggests about four starting moves; this has {len(playbook.starting_moves)}.",
        )
    if not 16 <= len(playbook.advanced_moves) <= 24:
        yield Fault(
            ("advanced_moves",),
            f"The book suggests about twenty advanced moves; this has {len(playbook.advanced_moves)}.",
        )
    if not 18 <= playbook.hp <= 26:
        yield Fault(("hp",), "The book's playbooks have from 18 to 26 HP.")
    for path, part in parts:
        for name in ("damage", "dice", "text", "after", "risk", "greater"):
            if exotic := re.search(r"\b[0-9]*d(?!6\b)[0-9]+\b", getattr(part, name, None) or ""):
                yield Fault((*path, name), f"The game uses only the d6, and this has {exotic[0]}.")
    for at, move in enumerate(playbook.advanced_moves):
        adds = [
            each
            for each in move.effects
            if isinstance(each, Modify) and each.op == "add" and not (each.ask or each.when)
        ]
        if (move.min_level or 1) < 6 and any(
            each.target in ("damage", "armour") and not each.subject for each in adds
        ):
            yield Fault(
                ("advanced_moves", at, "min_level"),
                f"{move.name} is a plain upgrade. The book keeps those for level 6+.",
            )
