"""Hidden prep reaches no player and no stranger."""

import re

import pytest
from django.test import Client

from sheets.campaigns.prep.fields import FIELDS
from sheets.common import events
from sheets.views.campaigns import GM_DIALOGS
from sheets.views.dialogs import DIALOGS
from tests.sheets.test_routes import ROUTES, picture, placeholders
from tests.support.pdfs import proof
from tests.support.prep import OGRE

SECRET = "zqsecret"


def secrets(kind, **shown):
    texts = [name for name, field in FIELDS[kind].model_fields.items() if field.annotation is str]
    return {name: SECRET for name in texts if name != "type"} | shown


def plant(party, hero):
    """Uses every command of prep on things whose every hidden word is the secret."""
    ids = {kind: party.add(kind, **secrets(kind)) for kind in FIELDS}
    for kind in FIELDS:
        party.add(kind, **secrets(kind, name=f"Known {kind}", description="In plain sight", revealed=True))
    party.set("monster", ids["monster"], "answers", OGRE)
    party.set("monster", ids["monster"], "prompted", {"spells": SECRET})
    foes, victims = party.field(ids["monster"], 2), [hero.id]
    party.do("damage_foes", foes=foes, roll=hero.do("roll_damage")["roll"]["id"])
    party.do("heal_foes", foes=foes, amount=1)
    party.undo(party.undo(party.do("monster_attack", foes=foes, characters=victims)))
    party.do("monster_attack", foes=foes)
    party.do("incidental_damage", severity="bruising", characters=victims)
    party.do("roll_treasure", monster=ids["monster"])
    party.do("split_coins", coins=5, characters=victims)
    party.do("remove_foes", foes=foes[:1])
    party.undo(party.do("reroll", kind="place", id=ids["place"]))
    party.undo(party.do("remove_prep", kind="threat", id=ids["threat"]))
    masked = party.add("npc", name="The stranger", notes=SECRET)
    party.do("npc_follows", npc=masked, character=hero.id)
    party.set("npc", masked, "knack", SECRET)
    party.do("npc_bond", npc=masked, character=hero.id, text="I owe ___.")
    party.set("npc", masked, "name", SECRET)
    return ids


def read(client, path, **headers):
    response = client.get(path, headers=headers)
    is_pdf = response.get("Content-Type") == "application/pdf"
    body = proof(response).text if is_pdf else response.getvalue().decode(errors="replace")
    return f"{response.headers} {body}".lower()


def test_no_page_dialog_reply_history_export_or_pdf_shows_it(party, ada, stranger):
    ids, values = plant(party, ada), placeholders(party, ada)
    values |= {f"<{kind}_id>": row for kind, row in ids.items()}
    ada.person.script.put(f"/api/v1/characters/{ada.id}/portrait", picture())
    about_them = [
        route
        for route, methods in ROUTES.items()
        if "GET" in methods
        and (route == "" or re.search("campaign|character|invite|shared/|handover", route))
    ]
    paths = [re.sub("|".join(values), lambda found: values[found[0]], f"/{route}") for route in about_them]
    paths += [f"{ada.url}open/{dialog}/" for dialog in DIALOGS]
    paths += [f"{party.url}open/{dialog}/?id={ada.id}" for dialog in GM_DIALOGS]
    paths += [f"{party.url}prep/{kind}/{row}/" for kind, row in ids.items()]
    for person in (ada.person, stranger, None):
        for path in paths:
            client = getattr(person, "script" if path.startswith("/api/") else "browser", Client())
            assert SECRET not in read(client, path), path
    for path in (party.url, ada.url):
        assert SECRET not in read(ada.person.browser, path, **{"HX-Request": "true"})
    assert SECRET not in str([ada.do("adjust", field="xp", by=1), ada.do("duplicate")])
    # The same reading finds it where it belongs.
    assert SECRET in read(party.gm.browser, f"{party.url}prep/")
    assert SECRET in read(party.gm.script, f"/api/v1/campaigns/{party.id}/export")
    pdfs = [path for path in paths if ids["threat"] in path and path.endswith("/pdf/")]
    assert SECRET in read(party.gm.browser, pdfs[0])
    assert "stranger" in read(ada.person.browser, f"{ada.url}pdf/")


def test_even_a_gms_export_of_one_character_leaves_it_out(party, ada):
    plant(party, ada)
    assert SECRET not in party.gm.get(f"/characters/{ada.id}/export").text


def channels(person, path):
    return set(person.browser.get(f"{path}events/")[events.STREAM_HEADER].split())


def test_no_stream_of_a_players_carries_it(party, ada, sent):
    plant(party, ada)
    theirs = channels(ada.person, party.url) | channels(ada.person, ada.url)
    telling = {channel for event in sent if SECRET in event.data for channel in event.channels}
    assert telling and telling <= channels(party.gm, party.url) - theirs


@pytest.mark.parametrize("kind", FIELDS)
def test_revealing_shows_a_name_and_description_and_tells_the_party_to_look(party, ada, sent, kind):
    def told():
        news = [event for event in sent if party.id in event.channels]
        sent.clear()
        return bool(news), ada.person.get(f"/campaigns/{party.id}/revealed").json()

    told()
    row = party.add(kind, name="The Maw", description="It hungers.")
    known = [{"kind": kind, "id": row, "name": "The Maw", "description": "It hungers."}]
    assert told() == (False, []) and "The Maw" not in party.screen(ada.person)
    shown = party.set(kind, row, "revealed", True)
    assert told() == (True, known) and "It hungers." in party.screen(ada.person)
    party.undo(party.set(kind, row, "notes", SECRET))
    assert told() == (False, known)
    party.undo(party.undo(shown))
    assert told() == (True, known)
    removed = party.do("remove_prep", kind=kind, id=row)
    assert told() == (True, [])
    party.undo(removed)
    assert told() == (True, known)
    party.set(kind, row, "revealed", False)
    assert told() == (True, [])


def test_a_player_cannot_send_its_commands(party, ada, stranger, goblin):
    for sender, status in ((ada.person, 403), (stranger, 404)):
        reveal = {"kind": "monster", "id": goblin, "field": "revealed", "value": True}
        assert "Goblin" not in party.refused("set_prep", status=status, sender=sender, **reveal)
