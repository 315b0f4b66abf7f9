"""The dialog that shows what a newer revision would change."""

from copy import copy

from django.http import QueryDict

from rules.authoring.differences import changed_facts, differences
from sheets.characters.consequences import Snapshot, consequences
from sheets.characters.loading import LoadedCharacter
from sheets.characters.updates import move_to, updates_for
from sheets.common.refusals import NotFound
from sheets.homebrew.changed_values import changed_values, content_names
from sheets.views.dialogs.base import Context, dialog


@dialog
def update(loaded: LoadedCharacter, query: QueryDict) -> Context:
    found = next((each for each in updates_for(loaded) if each.new.id == query.get("id")), None)
    if found is None:
        raise NotFound("This character is up to date.")
    # The revision is tried on a second set of rows, which is never saved.
    trial = LoadedCharacter(copy(loaded.character))
    move_to(trial, found)
    names, known = content_names(loaded.library, trial.library), loaded.working.problems
    return {
        "update": found,
        "facts": changed_facts(found.old, found.new),
        "differences": [
            (each, list(changed_values(each.old, each.new, names)) if each.old and each.new else [])
            for each in differences(found.old, found.new, {held.feature.id for held in loaded.working.held})
        ],
        "consequences": consequences(Snapshot.of(loaded), trial),
        "opened": [
            problem.message
            for problem in trial.working.problems
            if problem.code == "open_choice" and problem not in known
        ],
    }
