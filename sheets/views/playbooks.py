"""The gallery, and each playbook to read in full."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from rules.library import builtin, find_playbook
from rules.reading import read_playbook
from sheets.errors import NotFound


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    return render(request, "playbooks/gallery.html", {"playbooks": builtin().playbooks.values()})


@require_safe
def read(request: HttpRequest, playbook_id: str) -> HttpResponse:
    playbook = find_playbook(playbook_id)
    if playbook is None:
        raise NotFound("There is no such playbook.")
    library = builtin(playbook.game)
    sections = read_playbook(library, playbook).items()
    levels = range(1, library.game.max_level + 1)
    context = {"playbook": playbook, "library": library, "sections": sections, "levels": levels}
    return render(request, "playbooks/read.html", context)
