"""The API's routes, shapes and errors."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import OperationalError, connections

from sheets.characters.change_set import ChangeSet
from sheets.characters.commands import COMMANDS
from tests.support.checks import PLAYBOOKS

MARK_XP = {"command": "adjust", "field": "xp", "by": 1}


def error(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def test_a_guest_gets_a_token_that_works(client, db):
    guest = client.post("/api/v1/guests").json()
    mine = client.get("/api/v1/characters", headers={"Authorization": f"Bearer {guest['token']}"})
    assert set(guest) == {"token", "recovery_url"} and mine.json() == []


def test_anyone_can_list_the_playbooks(client):
    listed = [{"id": each, "name": each.title()} for each in PLAYBOOKS]
    assert client.get("/api/v1/playbooks").json() == client.get("/api/v1/playbooks?game=woa").json() == listed


def test_the_playbooks_hold_all_that_the_book_prints(client):
    books = [client.get(f"/api/v1/playbooks/{each}").json() for each in PLAYBOOKS]
    sections = ("starting_moves", "advanced_moves", "spells", "drives", "backgrounds")
    assert [sum(len(book[section]) for book in books) for section in sections] == [43, 192, 24, 30, 30]
    assert {book["id"]: (book["hp"], book["damage"], book["starting_bonds"]) for book in books} == PLAYBOOKS


@pytest.mark.parametrize(
    ("playbook", "name", "facts"),
    [
        ("fighter", "Visions of Death", {"min_level": 6, "requires": ["Through Death's Eyes"]}),
        ("fighter", "Bend Bars, Lift Gates", {"min_level": None, "replaces": None, "roll": ["STR"]}),
        ("paladin", "Ever Onward", {"replaces": "Charge!", "max_takes": 1}),
        ("bard", "Bardic Expertise", {"max_takes": 3}),
    ],
)
def test_a_move_lists_its_requirements(client, playbook, name, facts):
    moves = client.get(f"/api/v1/playbooks/{playbook}").json()["advanced_moves"]
    assert next(move for move in moves if move["name"] == name).items() >= facts.items()


def test_a_sheet_has_its_plain_facts(fighter):
    facts = {"game": "woa", "playbook": "fighter", "status": "active", "level": 1, "xp": 0, "xp_to_level": 8}
    facts |= {"coins": 22, "notes": "", "hp": {"current": 24, "max": 24}, "damage": "1d6+2"}
    empty = {section: [] for section in ("debilities", "spells", "bonds", "followers", "choices", "problems")}
    assert fighter.sheet.items() >= (facts | empty).items()


def test_armour_and_load_come_with_their_sources(fighter):
    armour, load = fighter.sheet["armour"], fighter.sheet["load"]
    assert (armour["value"], [each["label"] for each in armour["sources"]]) == (2, ["Chainmail", "Shield"])
    assert (load["carried"], load["max"]) == (7, 10)
    assert sum(each["value"] for each in load["sources"] if each["of"] == "carried") == 7


def test_an_item_has_its_uses_and_starting_armour_is_equipped(fighter):
    rations = fighter.named("items", "Rations")
    assert (rations["quantity"], rations["weight"], rations["uses"], rations["equipped"]) == (1, 1, 5, False)
    assert fighter.named("items", "Chainmail")["equipped"] and fighter.named("items", "Shield")["equipped"]


def test_a_follower_has_its_numbers(owner):
    ranger = owner.hero(
        "ranger", move="Animal Companion", size="Large", benefits=["Meek", "Cunning", "Stealthy"]
    )
    facts = {"quality": 1, "loyalty": 3, "hp": {"current": 15, "max": 15}, "damage": "1d6+1", "load": 4}
    assert ranger.sheet["followers"][0].items() >= facts.items()


def test_a_command_replies_with_the_sheet_as_it_was_saved(fighter):
    reply = fighter.do("adjust", field="hp", by=-3)
    assert reply["sheet"] == fighter.sheet and reply["change"] and reply["roll"] is None


def test_a_repeated_key_applies_a_command_once(owner, fighter):
    path = f"/characters/{fighter.id}/commands"
    first, again, other = (owner.post(path, MARK_XP, **{"Idempotency-Key": key}).json() for key in "aab")
    assert first["change"] == again["change"] != other["change"]
    assert fighter.sheet["xp"] == 2


def test_a_repeated_key_makes_one_character(owner):
    for _ in range(2):
        owner.post("/characters", {"playbook": "bard"}, **{"Idempotency-Key": "a"})
    assert len(owner.get("/characters").json()) == 1


def test_a_refused_command_does_not_use_up_its_key(owner, fighter):
    for by in (-1, 1):
        owner.post(f"/characters/{fighter.id}/commands", MARK_XP | {"by": by}, **{"Idempotency-Key": "a"})
    assert fighter.sheet["xp"] == 1


@pytest.mark.django_db(transaction=True)
def test_commands_sent_at_once_each_count_once(owner, fighter):
    def mark(number):
        try:
            key = {"Idempotency-Key": f"click {number // 2}"}
            return owner.post(f"/characters/{fighter.id}/commands", MARK_XP, **key).status_code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(mark, range(12))) == {200}
    assert fighter.sheet["xp"] == 6


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer wrong", "Basic abc", "Bearer é"])
def test_a_request_without_a_good_token_is_401(client, db, header):
    assert error(client.get("/api/v1/characters", headers={"Authorization": header})) == (401, "no_identity")


def test_a_browsers_cookie_is_no_token(owner):
    assert error(owner.browser.get("/api/v1/characters")) == (401, "no_identity")


@pytest.mark.parametrize(
    "path",
    ["/playbooks/monk", "/playbooks?game=chess", "/nowhere", "/characters/1", "/characters/%00"],
)
def test_what_does_not_exist_is_404(owner, path):
    assert error(owner.get(path)) == (404, "not_found")


def test_the_wrong_method_is_an_error_like_any_other(owner):
    response = owner.get("/guests")
    assert error(response) == (405, "wrong_method") and response["Allow"] == "POST"


def test_a_strangers_character_looks_like_one_that_does_not_exist(fighter, stranger):
    unknown = stranger.get(f"/characters/{'0' * 34}")
    for path in (f"/characters/{fighter.id}", f"/characters/{fighter.id}/choices"):
        assert (stranger.get(path).status_code, stranger.get(path).json()) == (404, unknown.json())
    assert stranger.get("/characters").json() == []


def test_a_stranger_can_send_no_command(fighter, stranger):
    before = fighter.sheet
    assert {error(fighter.played_by(stranger).send(name)) for name in COMMANDS} == {(404, "not_found")}
    assert fighter.sheet == before


def test_a_full_disk_is_named_and_changes_nothing(fighter, monkeypatch):
    def full(*_):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(ChangeSet, "save", full)
    assert "full" in fighter.refused("adjust", status=503, field="xp", by=1)


def test_the_openapi_schema_describes_every_command(client):
    route = client.get("/api/v1/openapi.json").json()["paths"]["/api/v1/characters/{character_id}/commands"]
    schemas = route["post"]["requestBody"]["content"]["application/json"]["schema"]["oneOf"]
    assert {schema["title"] for schema in schemas} == set(COMMANDS)
