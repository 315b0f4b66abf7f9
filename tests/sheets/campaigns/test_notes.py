import pytest

from sheets.views.dialogs import DIALOGS
from tests.support.clients import CharacterClient
from tests.support.play import history

NOTES = "The duke is my father"


@pytest.fixture(autouse=True)
def written(ada):
    return ada.do("set_text", field="notes", value=NOTES)["change"]


def test_only_the_owner_reads_the_notes_on_a_page_or_in_the_api(ada, bo, gm):
    for visitor in (ada.visitor, gm, bo.visitor):
        pages = [
            visitor.browser.get(ada.url),
            visitor.browser.get(ada.url, headers={"HX-Request": "true"}),
            visitor.browser.get(ada.url + "print/"),
            visitor.get(f"/characters/{ada.id}"),
            visitor.get(f"/campaigns/{ada.sheet['campaign']}"),
        ]
        assert [NOTES in page.text for page in pages] == [visitor is ada.visitor] * 5


def test_no_dialog_history_or_log_holds_the_notes(campaign, ada, gm):
    for dialog in DIALOGS:
        assert NOTES not in gm.browser.get(f"{ada.url}open/{dialog}/").text
    assert NOTES not in str(history(ada.played_by(gm))) + campaign.screen()


@pytest.mark.parametrize("command", ["set_text", "type_text"])
def test_a_gm_cannot_write_the_notes_or_get_them_from_a_conflict(ada, gm, command):
    response = ada.played_by(gm).send(command, field="notes", value="Mine", was="stale")
    assert (response.status_code, NOTES in response.text, ada.sheet["notes"]) == (403, False, NOTES)


def test_a_gm_cannot_undo_or_redo_the_notes(ada, gm, written):
    ada.played_by(gm).refused("undo", 403, change=written)
    ada.played_by(gm).refused("undo", 403, change=ada.do("undo", change=written)["change"])


def test_only_the_owners_duplicate_has_the_notes(ada, gm):
    for visitor, notes in ((gm, ""), (ada.visitor, NOTES)):
        copy = CharacterClient(visitor, ada.played_by(visitor).do("duplicate")["created"]).sheet
        assert (copy["notes"], copy["campaign"]) == (notes, None)


def test_a_read_only_link_shows_the_sheet_without_notes_even_to_its_owner(ada, client):
    path = ada.do("share")["sheet"]["read_only_path"]
    for browser in (client, ada.visitor.browser):
        page = browser.get(path).text
        assert "Ada" in page and NOTES not in page


def test_only_the_owner_sees_makes_and_revokes_a_read_only_link(ada, gm, client):
    path = ada.do("share")["sheet"]["read_only_path"]
    assert ada.played_by(gm).sheet["read_only_path"] is None
    assert path not in gm.browser.get(ada.url + "open/share/").text
    ada.played_by(gm).refused("share", 403, on=False)
    ada.refused("undo", change=ada.do("share", on=False)["change"])
    assert client.get(path).status_code == 404


def test_a_handover_carries_the_notes_and_ends_the_read_only_link(campaign, ada, stranger, client):
    path = ada.do("share")["sheet"]["read_only_path"]
    stranger.browser.post(campaign.link(character=ada.id))
    assert (ada.played_by(stranger).sheet["notes"], client.get(path).status_code) == (NOTES, 404)
