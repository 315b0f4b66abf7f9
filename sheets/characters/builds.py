"""Stores a changed build."""

from rules.build import MAX_KEY, Answer, Build
from rules.dormant import playbooks_in_use, playbooks_named, with_answers_moved
from rules.library import Library
from rules.resolve import resolve
from sheets.characters.granting import settle_grants
from sheets.characters.loading import NAME, LoadedCharacter
from sheets.common.refusals import Refusal
from sheets.models import Grant, Pick

MAX_DORMANT_ANSWERS = 200
MAX_DORMANT_PINS = 20


def store_build(loaded: LoadedCharacter, build: Build, earlier: Library | None = None) -> None:
    """Answers to choices that are not asked lie dormant. `earlier` is the library before a change of pin."""
    character, library = loaded.character, loaded.library
    level = character.level + character.levelling
    before = resolve(earlier or library, Build(character.playbook, level, loaded.build.answers))
    build = with_answers_moved(library, build.at_level(level), {held.key for held in before.held})
    asked = resolve(library, build).offers
    if any(len(key) > MAX_KEY for key in asked):
        raise Refusal("Those choices are nested too deeply to be saved.", "too_many")
    answers = {key: answer for key, answer in build.answers if len(key) <= MAX_KEY}
    character.name = answers.pop(NAME).text
    _store_answers(loaded, answers)
    dormant = [pick for pick in loaded.rows(Pick) if pick.choice not in asked]
    # What this change has just set aside is the last to be forgotten.
    dormant.sort(key=lambda pick: pick.choice in before.offers)
    for pick in dormant[:-MAX_DORMANT_ANSWERS]:
        pick.removed = True
    settle_grants(loaded, earlier)
    _keep_needed_pins(loaded, dormant[-MAX_DORMANT_ANSWERS:])


def _store_answers(loaded: LoadedCharacter, answers: dict[str, Answer]) -> None:
    for pick in loaded.rows(Pick):
        if pick.choice in answers:
            pick.answer = answers.pop(pick.choice)
        else:
            pick.removed = True
    for key, answer in answers.items():
        loaded.add(Pick(choice=key)).answer = answer


def _keep_needed_pins(loaded: LoadedCharacter, dormant: list[Pick]) -> None:
    """Those that the build uses, and those that the newest dormant answers and grants would need."""
    pins = loaded.pins
    needed = pins.keys() & playbooks_in_use(loaded.working)
    most = len(needed) + MAX_DORMANT_PINS
    rows: list[tuple[Pick | Grant, set[str]]] = [
        *((pick, playbooks_named(pick.choice, pick.answer)) for pick in reversed(dormant)),
        *((grant, playbooks_named(grant.key)) for grant in reversed(loaded.rows(Grant)) if grant.dormant),
    ]
    for row, named in rows:
        with_row = needed | (pins.keys() & named)
        if len(with_row) <= most:
            needed = with_row
        elif isinstance(row, Pick):
            row.removed = True
    loaded.character.pins = {playbook: revision for playbook, revision in pins.items() if playbook in needed}
    loaded.refresh(build=True)
