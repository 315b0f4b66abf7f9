"""The editor words the checker's faults from their codes."""

from string import Formatter

import pytest

from rules.authoring.checking import check_document
from rules.authoring.faults import Code
from sheets.homebrew.editor.findings import WORDING, findings_in
from sheets.homebrew.editor.pages import pages_of
from tests.support.playbooks import lamplighter


def messages(draft):
    return [each.message for each in findings_in(draft, "draft", pages_of(draft)) if each.is_error]


def parameters(wording):
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@pytest.mark.parametrize(
    ("change", "code", "in_a_file", "in_the_editor"),
    [
        ({"name": ""}, Code.EMPTY, "“name” cannot be empty.", "This needs filling in."),
        ({"hp": "lots"}, Code.NOT_DIGITS, "“hp” must be a whole number.", "Write a whole number."),
        ({"hp": 1000}, Code.TOO_HIGH, "“hp” must be less than or equal to 999.", "This can be 999 at most."),
        ({"hp": 0}, Code.TOO_LOW, "“hp” must be greater than or equal to 1.", "This must be at least 1."),
        (
            {"name": "x" * 121},
            Code.TOO_LONG,
            "“name” must have at most 120 characters.",
            "This can have 120 characters at most.",
        ),
        (
            {"inferred": ["x"]},
            Code.NOT_AN_OPTION,
            "“inferred” must be 'hp' or 'damage'.",
            "Choose one of these.",
        ),
        (
            {"brings": ["gone"]},
            Code.UNKNOWN_ID,
            "There is no feature with the id “gone”.",
            "Choose again: what this pointed to is gone.",
        ),
        ({"damage": "big"}, Code.NOT_DICE, "Write dice like 1d6 or 1d6+2.", "Write dice like 1d6 or 1d6+2."),
    ],
)
def test_a_fault_is_worded_for_its_reader(change, code, in_a_file, in_the_editor):
    draft = lamplighter(**change)
    assert [(each.code, each.message) for each in check_document(draft).errors] == [(code, in_a_file)]
    assert messages(draft) == [in_the_editor]


def test_an_authors_own_words_do_not_change_which_fault_it_is():
    name = "Not a valid integer {name}"
    draft = lamplighter(advanced_moves=[{"id": "count", "name": name, "roll": {"stats": ["INT"]}}])
    assert messages(draft) == [f"{name} rolls, so it needs at least one outcome."]


def test_the_editor_uses_only_parameters_that_a_fault_has():
    assert [code for code, wording in WORDING.items() if parameters(wording) - parameters(code.value)] == []
