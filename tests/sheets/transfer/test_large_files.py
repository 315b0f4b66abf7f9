"""Exports that are read and saved a piece at a time."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from io import BytesIO

import pytest
from django.db import OperationalError, connection

from sheets.common import limits
from sheets.models import Character, Player, Threat
from sheets.transfer import exporting, importing, splitting, staging
from tests.support.checks import everything_stored
from tests.support.clients import Visitor
from tests.support.factories import HomebrewFactory, ThreatFactory
from tests.support.homebrew import HomebrewClient
from tests.support.monsters import OGRE
from tests.support.playbooks import lamplighter
from tests.support.transfer import imported, send

AWKWARD = 'a "quote", a \\ and {[brackets]} 龍 \\'


@pytest.fixture
def file(campaign, ada, bo):
    """A campaign with a little of everything."""
    campaign.offer("bard", HomebrewClient(campaign.gm, lamplighter()).id)
    ada.do("add_bond", text="___ owes me.", **{"with": bo.id})
    campaign.add_prep("threat", name="Flood", notes=AWKWARD)
    campaign.add_prep("npc", name="Mara")
    campaign.add_foes(campaign.add_prep("monster", name="Ogre", answers=OGRE), 2)
    return campaign.gm.get(f"/campaigns/{campaign.id}/export").content


def exported_again(visitor, file):
    reply = imported(visitor, file)
    text = visitor.get(f"/campaigns/{reply['campaign']}/export").text
    return json.loads(text.replace(reply["playbooks"][0]["id"], "homebrew"))


@pytest.fixture
def all_are_large(monkeypatch):
    def begin():
        monkeypatch.setattr(limits, "MAX_FILE_BYTES", 100)
        monkeypatch.setattr(splitting, "MB", 7)
        monkeypatch.setattr(staging, "TURN_SECONDS", -1)
        monkeypatch.setattr(staging, "PAUSE_SECONDS", 0)

    return begin


@pytest.mark.parametrize("resave", [bytes, lambda raw: json.dumps(json.loads(raw), sort_keys=True).encode()])
def test_a_file_reads_the_same_in_pieces(file, stranger, all_are_large, resave):
    whole = exported_again(stranger, file)
    all_are_large()
    assert exported_again(stranger, b"\xef\xbb\xbf" + resave(file)) == whole


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"name": "Bo"', b'"nome": "Bo"', "characters[1].nome is not a known field"),
        (b'"name": "Bo"', b'"name" "Bo"', "characters[1], read by itself: Line "),
        (b'"name": "Mara"', b'"name": []', "campaign.prep.npcs[0].name"),
        (b'"woa-export"', b'"other"', "unless it is an exported campaign"),
    ],
)
def test_a_fault_in_a_piece_names_its_place(file, stranger, all_are_large, old, new, words):
    all_are_large()
    before = everything_stored()
    assert words in send(stranger, file.replace(old, new)).json()["message"]
    assert everything_stored() == before


def test_a_file_that_was_cut_short_says_so(file, stranger, all_are_large):
    all_are_large()
    assert "ends in the middle of playbooks[0]" in send(stranger, file[:-100]).json()["message"]


def test_an_export_of_over_20_mb_comes_back_through_the_page(campaign, client):
    texts = dict.fromkeys(("description", "notes", "cast", "stakes", "custom_move"), "龍" * 10_000)
    Threat.objects.bulk_create(ThreatFactory.build_batch(160, campaign=campaign.row, **texts))
    response = campaign.gm.get(f"/campaigns/{campaign.id}/export")
    raw = response.getvalue()
    assert len(raw) > 22 * limits.MB and response["Content-Disposition"].endswith('"the-deep.json"')
    assert "Open The Deep" in client.post("/import/", {"file": BytesIO(raw)}, follow=True).text
    assert Threat.objects.exclude(campaign=campaign.id).filter(**texts).count() == 160


def test_a_refusal_at_the_last_step_leaves_nothing(file, stranger, all_are_large):
    all_are_large()
    HomebrewFactory.create_batch(limits.MAX_HOMEBREW, owner=stranger.player)
    before = everything_stored()
    assert "500 playbooks" in send(stranger, file).json()["message"]
    assert everything_stored() == before


def test_an_import_that_dies_is_unseen_and_later_swept_away(file, stranger, all_are_large, monkeypatch):
    def fail(*_):
        raise OperationalError("disk I/O error")

    all_are_large()
    before, characters = everything_stored(), Character.objects.count()
    with monkeypatch.context() as dying:
        dying.setattr(importing, "_hand_over_exports", fail)
        dying.setattr(staging, "discard", fail)
        assert send(stranger, file).status_code == 503
    assert (stranger.get("/characters").json(), stranger.player.campaigns.count()) == ([], 0)
    staging.discard_abandoned()
    assert Character.objects.count() == characters + 2, "It may be another worker's, and still running."
    monkeypatch.setattr(staging, "ABANDONED_AFTER", timedelta(0))
    staging.discard_abandoned()
    assert everything_stored() == before


def elsewhere(act):
    """On another connection."""

    def run():
        try:
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(run).result()


@pytest.mark.django_db(transaction=True)
def test_an_export_is_of_one_moment_and_makes_no_writer_wait(campaign, ada, bo, monkeypatch):
    def written_while_bo_is_hurt(part, written=exporting._written):
        elsewhere(lambda: bo.do("take_damage", amount=2, ignores_armour=True))
        return written(part)

    monkeypatch.setattr(exporting, "_written", written_while_bo_is_hurt)
    file = campaign.gm.get(f"/campaigns/{campaign.id}/export").json()
    assert (file["characters"][1]["damage_taken"], bo.row.damage_taken) == (0, 4)


@pytest.mark.django_db(transaction=True)
def test_others_write_between_the_turns_of_an_import_and_see_none_of_it(
    file, ada, all_are_large, monkeypatch
):
    def tap(_):
        elsewhere(lambda: ada.do("adjust", field="coins", by=1))
        seen.append(importer.player.characters.count())

    importer, seen = Visitor(), []
    all_are_large()
    monkeypatch.setattr(staging, "sleep", tap)
    players = Player.objects.count()
    assert len(imported(importer, file)["characters"]) == importer.player.characters.count() == 2
    assert len(seen) > 3 and set(seen) == {0}
    assert Player.objects.count() == players
