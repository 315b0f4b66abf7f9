"""The dialog that shows what a newer revision would change."""

from django.http import QueryDict

from rules.authoring.differences import changed_facts, differences
from rules.resolve import replay
from sheets.errors import NotFound
from sheets.folio import Folio
from sheets.homebrew.updates import updates_for
from sheets.views.dialogs.base import Context, dialog


@dialog
def update(folio: Folio, query: QueryDict) -> Context:
    found = next((each for each in updates_for(folio) if each.new.id == query.get("id")), None)
    if found is None:
        raise NotFound("This character is up to date.")
    now = folio.working
    after = replay(folio.library.with_homebrew([found.new]), now.build)
    return {
        "update": found,
        "facts": changed_facts(found.old, found.new),
        "differences": differences(found.old, found.new, {held.feature.id for held in now.held}),
        "problems": [problem.message for problem in after.problems if problem not in now.problems],
    }
