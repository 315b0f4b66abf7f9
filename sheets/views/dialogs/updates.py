"""The dialog that shows what a newer revision would change."""

from django.http import QueryDict

from rules.authoring.differences import changed_facts, differences
from rules.resolve import replay
from sheets.characters.loading import LoadedCharacter
from sheets.characters.updates import updates_for
from sheets.common.refusals import NotFound
from sheets.views.dialogs.base import Context, dialog


@dialog
def update(loaded: LoadedCharacter, query: QueryDict) -> Context:
    found = next((each for each in updates_for(loaded) if each.new.id == query.get("id")), None)
    if found is None:
        raise NotFound("This character is up to date.")
    now = loaded.working
    after = replay(loaded.library.with_homebrew([found.new]), now.build)
    return {
        "update": found,
        "facts": changed_facts(found.old, found.new),
        "differences": differences(found.old, found.new, {held.feature.id for held in now.held}),
        "problems": [problem.message for problem in after.problems if problem not in now.problems],
    }
