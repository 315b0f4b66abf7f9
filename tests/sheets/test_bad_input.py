"""Bad input gets a message and changes nothing."""

import pytest

from sheets.characters.commands import COMMANDS
from tests.support.checks import everything_stored
from tests.support.clients import STATS

JUNK = [
    None,
    True,
    -1,
    10**30,
    1.5,
    float("nan"),
    "",
    "x" * 60_000,
    "\x00",
    "\ud800",
    [],
    [[]],
    {"\ud800": {}},
]

SOUND = {
    "add_bond": {"with": "Avon", "text": "We met."},
    "adjust": {"field": "coins", "by": 1},
    "answer": {"choice": "drive", "value": ["fighter.victor"]},
    "change_playbook": {"playbook": "fighter"},
    "forget": {"choice": "drive"},
    "gain": {"name": "Fog"},
    "override": {"number": "hp", "value": 5},
    "remove_bond": {"bond": "1"},
    "revise": {"choice": "name", "value": "Hawke"},
    "set_switch": {"feature": "druid.barkskin"},
    "set_text": {"field": "notes", "value": "Hello"},
    "write_in": {"choice": "drive", "name": "Debt"},
}
"""What each command needs beside the field that is being spoiled."""


def fields_of(command):
    return [field.alias or name for name, field in COMMANDS[command].model_fields.items()]


@pytest.fixture
def draft(owner):
    return owner.draft("fighter")


@pytest.mark.parametrize("command", [name for name in COMMANDS if fields_of(name)])
def test_junk_in_any_field_is_taken_or_refused_in_words(draft, command):
    stored = everything_stored()
    for field in [*fields_of(command), "unknown", "\ud800"]:
        for junk in JUNK:
            response = draft.send(command, **SOUND.get(command, {}) | {field: junk})
            if response.status_code == 200:
                stored = everything_stored()
            else:
                assert response.status_code in (403, 409, 422) and 0 < len(response.json()["message"]) < 200
        assert everything_stored() == stored


@pytest.mark.parametrize("command", [name for name in COMMANDS if fields_of(name)])
def test_junk_in_any_form_field_never_breaks_the_page(draft, command):
    for field in fields_of(command):
        for junk in (
            {field: "\x00"},
            {f"{field}[]": "x"},
            {f"{field}.x": "1"},
            {field: "1", f"{field}.x": "1"},
        ):
            form = {"command": command, "_sign": "-", **SOUND.get(command, {}), **junk}
            assert draft.visitor.browser.post(draft.url, form).status_code in (302, 403, 409, 422)


@pytest.mark.parametrize(
    ("choice", "value", "reason"),
    [
        ("drive", ["wizard.ritual"], "not one of the options"),
        ("drive", "fighter.victor", "list of option ids"),
        ("drive", [], "choose 1, not 0"),
        ("drive", ["fighter.victor", "fighter.protector"], "choose 1, not 2"),
        ("fighter.gear/supplies", ["fighter.gear-shield"] * 2, "only once"),
        ("move", ["fighter.strength-of-a-hundred"], "Needs Strength of Ten"),
        ("move@2", ["fighter.ironclad"], "not being asked"),
        ("stats", STATS | {"CHA": 2}, "one for each stat"),
        ("stats", {"STR": 2}, "one for each stat"),
        ("stats", STATS | {"LUC": 0}, "Give a number to each"),
        ("stats", STATS | {"STR": 2.5}, "whole number"),
        ("name", ["Hawke"], "with text"),
        ("name", " ", "cannot be empty"),
        ("name", "Haw\x00ke", "control character"),
    ],
)
def test_an_illegal_answer_is_told_why(draft, choice, value, reason):
    assert reason in draft.refused("answer", choice=choice, value=value)


def test_a_ten_thousand_character_name_is_told_the_limit(draft):
    name = "x" * 10_000
    assert "80 characters at most; this is 10,000" in draft.refused("answer", choice="name", value=name)
    assert "80 characters at most; this is 10,000" in draft.refused("set_text", field="name", value=name)


@pytest.mark.parametrize(
    ("command", "fields", "reason"),
    [
        ("fly", {}, "must be one of"),
        ("adjust", {"field": "hp"}, "The amount is missing"),
        ("adjust", {"field": "level", "by": 1}, "'hp', 'xp' or 'coins'"),
        ("adjust", {"field": "xp", "by": 10_000}, "at most 9,999 XP"),
        ("adjust", {"field": "xp", "by": True}, "whole number"),
        ("override", {"number": "hp", "value": 0}, "1 or more"),
        ("make_ready", {"level": 11}, "The last level is 10"),
        ("change_playbook", {"playbook": "monk"}, "no such playbook"),
        ("gain", {"feature": "fighter.victor"}, "not a move"),
        ("gain", {}, "name your own"),
        ("forget", {"choice": "drive"}, "not gained in play"),
        ("fill", {"step": "nowhere"}, "no such step"),
        ("add_bond", {"with": " ", "text": "We met."}, "name cannot be empty"),
    ],
)
def test_a_command_that_cannot_be_followed_is_told_why(draft, command, fields, reason):
    assert reason in draft.refused(command, **fields)


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000, b'{"playbook": "monk"}'],
    ids=lambda body: repr(body[:12]),
)
def test_a_body_that_makes_no_sense_is_422(owner, draft, body):
    before = everything_stored()
    for path in ("/api/v1/characters", f"/api/v1/characters/{draft.id}/commands"):
        response = owner.script.generic("POST", path, body, "application/json")
        assert response.status_code == 422 and {"code", "message"} <= response.json().keys()
    assert everything_stored() == before


def test_a_huge_body_is_413(draft):
    assert "too much" in draft.refused("set_text", status=413, field="notes", value="x" * 3_000_000)


def test_a_huge_form_is_told_that_it_is_too_much(draft):
    browser = draft.visitor.browser
    browser.handler.enforce_csrf_checks = True
    browser.get(draft.url)
    response = browser.post(draft.url, {"command": "set_text", "field": "notes", "value": "x" * 3_000_000})
    assert response.status_code == 413 and "too much" in response.text


@pytest.mark.parametrize(
    "form", [{}, {"playbook": "monk"}, *({"playbook": "bard", "level": n} for n in (0, 11, "x"))]
)
def test_a_bad_beginning_makes_neither_a_guest_nor_a_character(client, db, form):
    assert client.post("/characters/new/", form).status_code == 422
    assert not any(everything_stored())
