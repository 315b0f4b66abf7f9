"""Every form has a kind that the browser tests try, and starting twice leaves one draft."""

import pytest
from django.template import RequestContext, Template, TemplateSyntaxError

from sheets.models import Character, Homebrew
from tests.support.form_kinds import KNOWN_FORMS, all_forms
from tests.support.specimens import SPECIMENS


def test_every_form_is_known():
    """Decide what a double tap on a new form should do, give it that flag, and list it in KNOWN_FORMS."""
    assert all_forms() == {(kind, name) for kind, names in KNOWN_FORMS.items() for name in names.split()}


def test_every_kind_is_tried_in_a_browser():
    """The browser sends the other two itself, and they have tests of their own."""
    assert KNOWN_FORMS.keys() - {"search", "plain"} == SPECIMENS.keys()


def test_a_form_has_one_kind(rf):
    form = Template('{% load commands %}{% command "adjust" repeat=True autosave=True %}{% endcommand %}')
    with pytest.raises(TemplateSyntaxError, match="only one"):
        form.render(RequestContext(rf.get("/")))


def test_build_reopens_a_draft_only_while_it_is_untouched(owner):
    def build(playbook, **fields):
        return owner.browser.post("/characters/new/", {"playbook": playbook, **fields}).url

    first = build("bard", resume=1)
    assert build("bard", resume=1) == first != build("thief", resume=1)
    owner.post(f"/characters/{first.split('/')[2]}/commands", {"command": "fill"})
    second = build("bard", resume=1)
    assert len({first, second, build("bard")}) == Character.objects.filter(playbook="bard").count() == 3


def test_a_new_playbook_reopens_a_blank_one(owner):
    for fields in ({}, {}, {"piece": "move"}):
        owner.browser.post("/homebrew/new/", {"resume": 1, **fields})
    assert Homebrew.objects.count() == 2
