import json
from pathlib import Path

import pytest

from sheets.transfer.format import json_schema
from tests.support.clients import CharacterClient
from tests.support.transfer import anonymous, imported

ROOT = Path(__file__).parents[3]


def export(hero):
    return hero.visitor.get(f"/characters/{hero.id}/export")


def test_an_import_gives_the_same_sheet_and_the_same_file(full_wizard, stranger):
    reply = imported(stranger, export(full_wizard).content)
    copy = CharacterClient(stranger, reply["characters"][0]["id"])
    assert reply["report"] == []
    assert copy.sheet["has_portrait"]
    assert anonymous(copy.sheet) == anonymous(full_wizard.sheet)
    assert export(copy).content == export(full_wizard).content


@pytest.mark.parametrize("playbook", ["barbarian", "bard", "cleric", "druid", "paladin", "ranger", "thief"])
def test_every_kind_of_build_survives(owner, playbook):
    hero = owner.hero(playbook, level=10)
    assert anonymous(imported(owner, export(hero).content)["characters"][0]) == anonymous(hero.sheet)


def test_a_draft_and_a_level_up_in_progress_survive(owner, fighter):
    fighter.do("adjust", field="xp", by=8)
    fighter.do("begin_level_up")
    fighter.pick("move@2", "Ironclad")
    for hero in (owner.draft("ranger"), fighter):
        reply = imported(owner, export(hero).content)
        assert (anonymous(reply["characters"][0]), reply["report"]) == (anonymous(hero.sheet), [])


def test_an_old_export_arrives_as_a_copy_and_harms_nothing(fighter):
    old = export(fighter).content
    fighter.do("adjust", field="xp", by=3)
    copy = imported(fighter.visitor, old)["characters"][0]
    assert (copy["id"] != fighter.id, copy["xp"], fighter.sheet["xp"]) == (True, 0, 3)


def test_dropped_starting_gear_does_not_come_back(fighter):
    fighter.do("drop_item", item=fighter.named("items", "Rations")["id"])
    copy = imported(fighter.visitor, export(fighter).content)["characters"][0]
    assert "Rations" not in [item["name"] for item in copy["items"]]
    assert copy["coins"] == 22


@pytest.fixture
def bonded_campaign(owner, stranger, fighter):
    """The stranger runs it, and has a Bard in it who is tied to the Fighter."""
    made, bard = stranger.post("/campaigns", {"name": 'A "tale"\\'}).json(), stranger.hero("bard")
    for hero in (fighter, bard):
        hero.visitor.post(f"/invites/{made['invite']}", {"character": hero.id})
        hero.do("set_text", field="notes", value=f"secret of {hero.id}")
    fighter.do("share")
    bard.do("add_bond", text="___ is my muse.", **{"with": fighter.id})
    return made


def test_a_campaign_arrives_with_its_bonds_tied_to_the_copies(bonded_campaign, stranger, owner):
    reply = imported(owner, stranger.get(f"/campaigns/{bonded_campaign['id']}/export").content)
    copy = owner.get(f"/campaigns/{reply['campaign']}").json()
    fighter, bard = copy["characters"]
    assert (copy["name"], bard["bonds"][0]["character"]) == ('A "tale"\\', fighter["id"])
    assert copy["invite"] not in (None, bonded_campaign["invite"])


def test_a_file_holds_no_secret_and_nobody_elses_notes(bonded_campaign, stranger, fighter):
    link = fighter.sheet["read_only_path"].split("/")[2]
    for path in (f"/campaigns/{bonded_campaign['id']}/export", f"/characters/{fighter.id}/export"):
        text = stranger.get(path).content.decode()
        assert not [
            each
            for each in (fighter.id, bonded_campaign["id"], bonded_campaign["invite"], link)
            if each in text
        ]


def test_only_a_gm_exports_a_campaign(bonded_campaign, owner):
    assert owner.get(f"/campaigns/{bonded_campaign['id']}/export").status_code == 403


def test_a_name_cannot_shape_the_file_name(fighter):
    fighter.do("set_text", field="name", value='../../Évi"; x=.exe')
    assert export(fighter)["Content-Disposition"] == "attachment; filename*=utf-8''%C3%A9vi-xexe.json"


def test_the_page_imports_for_a_newcomer(client, fighter, tmp_path):
    path = tmp_path / "hero.json"
    path.write_bytes(export(fighter).content)
    with path.open("rb") as file:
        page = client.post("/import/", {"file": file}, follow=True)
    assert f"Open {fighter.sheet['name']}" in page.text


def test_the_published_schema_is_current():
    assert json.loads((ROOT / "docs/export.schema.json").read_text("utf-8")) == json_schema()


def test_an_export_of_the_first_version_still_opens_whole(owner):
    reply = imported(owner, (ROOT / "tests/fixtures/export-1.json").read_bytes())
    sheet = reply["characters"][0]
    assert (reply["report"], sheet["level"], sheet["hp"], sheet["coins"]) == (
        [],
        10,
        {"current": 13, "max": 18},
        1159,
    )
    assert (sheet["debilities"], sheet["load"]["max"], sheet["has_portrait"]) == (["sick"], 20, True)
    assert (len(sheet["followers"]), sheet["mounts"][0]["carried"], sheet["bonds"][0]["marks"]) == (2, 1, 1)
