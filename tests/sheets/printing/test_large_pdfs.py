"""What would exhaust typst is refused before it is set, and a real party's pack is not."""

import pytest

from sheets.characters.commands.membership import MAX_PARTY
from sheets.models import Monster, Threat
from sheets.printing.party import party_pack
from tests.support.factories import CharacterFactory
from tests.support.homebrew import HomebrewClient
from tests.support.pdfs import read_pdf
from tests.support.playbooks import lamplighter

WORDS = "word " * 2000


@pytest.fixture
def no_typesetting(monkeypatch):
    monkeypatch.delattr("sheets.printing.pdf.run_in_child")


def assert_too_large(response):
    assert response.status_code == 413 and "one at a time" in response.json()["message"]


@pytest.mark.parametrize("marks", ["\u0301", "\u0301\u0316", "\u0301\u200d"], ids=ascii)
def test_a_pile_of_accents_prints(fighter, marks):
    fighter.do("set_text", field="notes", value=f"a{marks * (49_990 // len(marks))} The end")
    assert read_pdf(fighter.visitor.get(f"/characters/{fighter.id}/pdf")).says("The end")


@pytest.mark.parametrize(("model", "path"), [(Threat, "threats"), (Monster, "monsters")])
def test_hundreds_of_full_prep_entries_are_refused(campaign, no_typesetting, model, path):
    model.objects.bulk_create(
        model(campaign=campaign.row, description=WORDS, notes=WORDS) for _ in range(200)
    )
    assert_too_large(campaign.gm.get(f"{campaign.url}{path}/pdf"))


def test_a_pack_of_a_hundred_with_full_notes_is_refused(gm, campaign, no_typesetting):
    CharacterFactory.create_batch(MAX_PARTY, campaign=campaign.row, owner=gm.player, notes=WORDS * 5)
    assert_too_large(gm.get(f"/campaigns/{campaign.id}/pdf"))


def test_a_playbook_of_long_lists_is_refused_unparsed(owner, no_typesetting, monkeypatch):
    monkeypatch.delattr("sheets.printing.prose.markdown")
    moves = [{"id": f"list-{at}", "name": f"List {at}", "text": "- a\n" * 1500} for at in range(50)]
    homebrew = HomebrewClient(owner, lamplighter(format="woa-playbook", advanced_moves=moves))
    assert_too_large(owner.get(f"/playbooks/{homebrew.id}/pdf"))


def test_the_largest_party_with_a_page_of_notes_each_is_within_the_size_limit(gm, campaign):
    CharacterFactory.create_batch(MAX_PARTY, campaign=campaign.row, owner=gm.player, notes=WORDS)
    assert len(party_pack(campaign.row, gm.player).groups) == 1 + MAX_PARTY
