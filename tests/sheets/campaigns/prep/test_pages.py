"""The prep's pages, in a browser that runs no scripts."""

import pytest
from bs4 import BeautifulSoup
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from rules.gm import toolkit
from sheets.campaigns.running import GM_COMMANDS
from tests.support.prep import OGRE
from tests.support.transfer import imported, send

KINDS = ("threat", "monster", "npc", "place")
TYPED = {"amount": "3", "coins": "5", "text": "I owe ___."}


def presses(page):
    """What each button would send, with every monster and character ticked."""
    soup = BeautifulSoup(page, "html.parser")
    for form in soup.select("main form"):
        controls = form.select("input, select, textarea, button") + soup.select(f'[form="{form.get("id")}"]')
        fields = {}
        for each in (each for each in controls if each.name != "button"):
            ticked = each.has_attr("checked") or each["name"] in ("foes[]", "characters[]")
            if ticked or each.get("type") not in ("checkbox", "radio"):
                value = (each.option or each).get("value") or each.text.strip() * (each.name == "textarea")
                fields.setdefault(each["name"], []).append(value or TYPED.get(each["name"], ""))
        for button in (each for each in controls if each.name == "button"):
            yield fields | ({button["name"]: button["value"]} if button.has_attr("name") else {})


@pytest.fixture
def pages(party, ada, goblin):
    """The addresses of a campaign that has a little of everything."""
    name = "<u>Bad"
    ids = {kind: party.add(kind, name=name, notes=name, description=name, revealed=True) for kind in KINDS}
    party.set("monster", ids["monster"], "answers", [*OGRE, "spells"])
    party.set("monster", ids["monster"], "moves", name)
    party.set("threat", ids["threat"], "portents", name)
    party.set("threat", ids["threat"], "reviewed", [0])
    party.do("roll_treasure", monster=ids["monster"])
    party.field(ids["monster"], 1)
    party.do("damage_foes", foes=party.field(goblin, 1), amount=9)
    ada.do("roll_damage")
    return ["", *(f"{kind}/{row}/" for kind, row in ids.items())]


def test_every_button_works_and_every_command_has_one(party, pages, gm):
    gm.browser.handler.enforce_csrf_checks = True
    pressed = set()
    for path in pages:
        for fields in presses(party.page(path)):
            with transaction.atomic():
                response = gm.browser.post(f"{party.url}prep/{path}", fields)
                assert response.status_code == 302, (fields, response.text[-900:])
                pressed.add(gm.player.campaigns.get().entries.latest("id").command)
                transaction.set_rollback(True)
    assert pressed == {name for name, each in GM_COMMANDS.items() if each.is_prep}


def test_names_stay_text(party, pages):
    for page in (*map(party.page, pages), party.screen()):
        assert "&lt;u&gt;Bad" in page and "<u>" not in page


def test_a_new_thing_opens_and_a_removed_one_leads_back(party, gm):
    overview = f"{party.url}prep/"
    url = gm.browser.post(overview, {"command": "add_prep", "kind": "npc"}).url
    npc = party.one("npc")["id"]
    assert url == f"{overview}npc/{npc}/"
    assert gm.browser.post(url, {"command": "remove_prep", "kind": "npc", "id": npc}).url == overview
    for gone in (url, f"{overview}dragon/{npc}/", f"{overview}npc/%00/"):
        assert gm.browser.get(gone).status_code == 404


def test_the_page_takes_only_commands_of_prep(party, gm):
    assert gm.browser.post(f"{party.url}prep/", {"command": "close"}).status_code == 422
    assert f'href="{party.url}prep/"' in party.screen()


def test_queries_do_not_grow_with_the_prep_or_the_party(party, pages, gm):
    urls = [party.url, *(f"{party.url}prep/{path}" for path in pages)]

    def queries():
        with CaptureQueriesContext(connection) as made:
            assert all(gm.browser.get(url).status_code == 200 for url in urls) and party.prep
        return len(made)

    few = queries()
    hero = party.seat(gm.hero("wizard"), "Bo")
    for _ in range(2):
        npc = [party.add(kind, revealed=True) for kind in KINDS][2]
        party.do("npc_bond", npc=npc, character=hero.id, text="I owe ___.")
        foes = party.field(party.add("monster", answers=OGRE), 3)
        party.undo(party.do("monster_attack", foes=foes, characters=[hero.id]))
        hero.do("roll_damage")
    assert queries() == few


def test_a_game_with_no_toolkit_has_no_prep(party, gm, monkeypatch):
    bare = gm.get(f"/campaigns/{party.id}/export").json()
    party.add("threat")
    with_prep = gm.get(f"/campaigns/{party.id}/export").json()
    monkeypatch.setattr(toolkit, "_toolkits", dict)
    assert "/prep/" not in party.screen()
    routes = [gm.get(f"/campaigns/{party.id}/{each}") for each in ("prep", "revealed")]
    for response in (*routes, gm.browser.get(f"{party.url}prep/")):
        assert response.status_code == 404 and "no toolkit" in response.text
    assert "no toolkit" in party.refused("add_prep", kind="npc")
    assert "no toolkit" in party.refused("remove_foes", which="all")
    assert "no toolkit" in send(gm, with_prep).json()["message"]
    assert imported(gm, bare)["campaign"] and party.do("rename", name="Still works")
