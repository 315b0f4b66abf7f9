"""The site serves a game that is only a folder of YAML: tests/fixtures/games/wayfarers/."""

import pytest

from tests.support.checks import every_dialog, page
from tests.support.clients import CharacterClient
from tests.support.games import add_games
from tests.support.pdfs import read_pdf
from tests.support.transfer import anonymous, imported, send

NO_SUCH_GAME = "There is no such game. The games are: woa, "


@pytest.fixture(autouse=True)
def wayfarers(monkeypatch):
    add_games(monkeypatch)


@pytest.fixture
def pedlar(owner):
    hero = owner.draft("pedlar")
    hero.do("answer", choice="stats", value={"STR": 0, "CON": 2, "WIS": 1})
    hero.do("answer", choice="hp", value="5")
    hero.do("answer", choice="name", value="Tansy")
    hero.pick("drive", "Thrift")
    hero.do("confirm")
    return hero


def test_the_gallery_and_the_reference_show_it(owner):
    assert "Wayfarers" in owner.browser.get("/playbooks/").text
    gallery = owner.browser.get("/playbooks/?game=wayfarers").text
    assert "Build a Pedlar" in gallery and "d8 hit die" in gallery and "Build a Fighter" not in gallery
    assert "Old Friends" in owner.browser.get("/playbooks/pedlar/").text
    assert "Press On" in owner.browser.get("/rules/?game=wayfarers").text


def test_the_builder_has_its_steps(owner):
    first = owner.browser.post("/characters/new/", {"playbook": "pedlar"}, follow=True)
    address = first.redirect_chain[-1][0]
    assert address.endswith("/build/body/") and "Share out the numbers and roll for HP." in first.text
    draft = CharacterClient(owner, address.split("/")[2])
    for step, words in {"playbook": "Calling", "body": "Hit die", "self": "Thrift", "pack": "Patter"}.items():
        assert words in page(draft, f"build/{step}/")
        owner.browser.post(f"{draft.url}build/{step}/", {"command": "fill", "step": step})
    assert draft.do("confirm")["sheet"]["name"] == "Tansy"


def test_the_sheet_has_its_numbers_and_every_dialog_opens(pedlar):
    sheet = pedlar.sheet
    assert (sheet["game"], sheet["hp"]["max"], sheet["xp_to_level"]) == ("wayfarers", 5 + 2, 3 + 2)
    assert sheet["load"]["max"] == 5 + 2
    assert all(words in page(pedlar) for words in ("Tansy", "Patter", "Tin Pans", "Press On", "pennies"))
    assert any("Rope" in html for html in every_dialog(pedlar).values())


def test_it_rolls_buys_and_rests(pedlar):
    roll = pedlar.do("roll", move="Press On", dice=[4, 4])["roll"]
    assert (roll["total"], roll["tier"]) == (10, "10+")
    pedlar.do("adjust", field="coins", by=5)
    assert pedlar.do("buy", ware="wayfarers.rope")["sheet"]["coins"] == 3
    pedlar.do("add_item", name="Bread", tags=["ration"])
    pedlar.do("take_damage", amount=6)
    assert pedlar.do("make_camp", ate=True, restful=True)["sheet"]["hp"]["current"] == 1 + 4


def test_its_levels_end_where_its_data_says(owner):
    assert owner.draft("pedlar").refused("make_ready", level=5) == "The last level is 4."
    moves = owner.draft("pedlar").do("make_ready", level=4)["sheet"]["moves"]
    assert {move["name"] for move in moves} == {"Patter", "Shortcut", "Old Friends"}


def test_it_prints(owner, pedlar):
    filled = read_pdf(owner.get(f"/characters/{pedlar.id}/pdf"))
    assert filled.says("Tansy") and filled.says("Tin Pans")
    assert read_pdf(owner.get("/playbooks/pedlar/pdf")).says("1 at each even level")
    assert read_pdf(owner.get("/games/wayfarers/moves/pdf")).says("You arrive fresh")


def test_it_is_exported_and_imported(owner, stranger, pedlar):
    file = owner.get(f"/characters/{pedlar.id}/export").json()
    [copy] = imported(stranger, file)["characters"]
    assert anonymous(CharacterClient(stranger, copy["id"]).sheet) == anonymous(pedlar.sheet)


def test_it_has_campaigns(owner):
    campaign = owner.post("/campaigns", {"name": "The Long Road", "game": "wayfarers"}).json()
    assert "The Long Road" in owner.browser.get(f"/campaigns/{campaign['id']}/").text


@pytest.mark.parametrize("path", ["/playbooks?game=chess", "/games/chess/moves", "/games/chess/moves/pdf"])
def test_an_unknown_game_in_an_address_is_not_found(owner, path):
    response = owner.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")
    assert response.json()["message"].startswith(NO_SUCH_GAME)


def test_an_unknown_game_in_a_body_is_invalid(owner, pedlar):
    file = owner.get(f"/characters/{pedlar.id}/export").json()
    file["characters"][0]["game"] = "chess"
    responses = {
        "unknown_game": owner.post("/campaigns", {"name": "Pawns", "game": "chess"}),
        "unreadable": send(owner, file),
    }
    for code, response in responses.items():
        assert (response.status_code, response.json()["code"]) == (422, code)
        assert NO_SUCH_GAME in response.json()["message"]
