import pytest

from rules.schema.playbook import Playbook
from sheets.editor.pages import SECTIONS, pages_of
from sheets.editor.shapes import shapes_of
from sheets.editor.words import ADDS, PARTS, value_label, words_for
from tests.sheets.editor.desk import Desk, Form, copy_of
from tests.sheets.looking import PLAYBOOKS

NOT_EDITED = {"id", "game", "piece"}


def fields(model=Playbook):
    for shape in shapes_of(model).values():
        if model is not Playbook or shape.name not in NOT_EDITED:
            yield model, shape
        for inner in shape.models.values():
            yield from fields(inner)


def test_every_field_and_option_has_plain_words():
    for model, shape in fields():
        assert words_for(model, shape.name)[0]
        assert not any("_" in value_label(shape.name, each) for each in shape.options)
        if shape.kind == "part":
            assert ADDS[shape.name] and all(PARTS[each.__name__] for each in shape.models.values())


def test_every_field_of_a_playbook_is_in_a_section():
    placed = {name for _, shown, folded in SECTIONS.values() for name in f"{shown} {folded}".split()}
    assert placed == set(Playbook.model_fields) - NOT_EDITED


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_a_built_in_typed_into_empty_forms_comes_out_the_same(owner, playbook):
    original, emptied = Desk(owner, copy_of(playbook)), copy_of(playbook)
    pages = pages_of(emptied)
    for page in pages:
        for name in page.own_fields:
            page.node.pop(name, None)
    copy = Desk(owner, emptied)
    for page in pages:
        html = original.page(page.address)
        assert 'label="Elsewhere"' not in html, f"{page.address} points to something that cannot be chosen"
        form = Form(html)
        form.action = f"{copy.url}{page.address}/"
        assert copy.send(form, {"_seen": page.fingerprint()}).status_code == 302
    assert copy.draft == copy_of(playbook)
