"""Forms as a browser posts them, with scripts and without."""

import pytest
from django.test import Client

from tests.support.clients import STATS

SCRIPTED = {"HX-Request": "true"}


def post(hero, path="", headers=None, /, **form):
    return hero.visitor.browser.post(hero.url + path, form, headers=headers)


def test_the_first_character_makes_a_guest_and_opens_the_builder(client, db):
    response = client.post("/characters/new/", {"playbook": "bard"}, follow=True)
    assert response.request["PATH_INFO"].endswith("/build/look/") and "Bard" in response.text


def test_a_one_shot_character_opens_ready_at_its_level(client, db):
    response = client.post("/characters/new/", {"playbook": "druid", "level": " 6 "}, follow=True)
    assert "Level 6 Druid" in response.text and "This is a draft" not in response.text


@pytest.mark.parametrize(
    ("choice", "form", "answer"),
    [
        ("name", {"value": "Hawke"}, "Hawke"),
        ("name", {"value": ""}, None),
        ("drive", {"value[]": ["", "fighter.victor"]}, ["fighter.victor"]),
        ("look-eyes", {"value[]": ""}, None),
        ("stats", {"value.": ""}, None),
        ("stats", {"value.": "", "value.STR": "2"}, {"STR": 2}),
        ("stats", {f"value.{stat}": value for stat, value in STATS.items()}, STATS),
    ],
)
def test_a_plain_form_answers_a_choice_and_returns_to_its_step(owner, choice, form, answer):
    draft = owner.draft()
    response = post(draft, "build/look/", command="answer", choice=choice, partial=1, **form)
    assert (response.url, draft.choice(choice)["answer"]) == (f"{draft.url}build/look/", answer)


def test_a_plain_form_levels_up(fighter):
    post(fighter, "open/xp/", command="adjust", field="xp", by="8")
    assert post(fighter, command="begin_level_up").url == f"{fighter.url}build/"
    post(fighter, "build/level-2/", command="fill", step="level-2")
    assert post(fighter, "build/level-2/", command="confirm").url == fighter.url
    assert fighter.sheet["level"] == 2


@pytest.mark.parametrize("typed", ["5", "-5", " +5", "–5"])
def test_the_spend_button_always_takes_away(fighter, typed):
    post(fighter, "open/coins/", command="adjust", field="coins", by=typed, _sign="-")
    assert fighter.sheet["coins"] == 17


def test_a_double_click_counts_once_and_the_next_page_counts_again(fighter):
    for page_id in ("first", "first", "second"):
        post(fighter, command="adjust", field="xp", by="1", _request=page_id)
    assert fighter.sheet["xp"] == 2


def test_a_double_click_makes_one_character(owner):
    for _ in range(2):
        owner.browser.post("/characters/new/", {"playbook": "bard", "_request": "page"})
    assert len(owner.get("/characters").json()) == 1


def test_a_refused_plain_form_hands_back_what_was_typed(fighter):
    response = post(fighter, command="add_bond", text="<b>A long story</b>", **{"with": ""})
    assert response.status_code == 422 and "cannot be empty" in response.text
    assert "&lt;b&gt;A long story" in response.text


def test_a_stale_plain_form_shows_both_texts(fighter):
    fighter.do("set_text", field="notes", value="Theirs, saved first")
    response = post(fighter, command="set_text", field="notes", value="Mine, typed later", was="")
    assert response.status_code == 409
    assert "Theirs, saved first" in response.text and "Mine, typed later" in response.text


def test_a_script_gets_only_the_panels_that_changed(fighter):
    html = post(fighter, "", SCRIPTED, command="adjust", field="hp", by="-3").text
    assert 'id="vitals"' in html and 'id="moves"' not in html


def test_a_script_gets_a_refusal_as_json(fighter):
    response = post(fighter, "", SCRIPTED, command="adjust", field="xp", by="-3")
    assert (response.status_code, response.json()["code"]) == (422, "not_enough_xp")


def test_gaining_a_move_with_choices_leads_to_them(owner, fighter):
    form = {"command": "gain", "feature": "ranger.animal-companion"}
    response = owner.browser.post(f"{fighter.url}open/gain/", form, follow=True)
    assert response.request["PATH_INFO"] == f"{fighter.url}build/gained/"


def test_gaining_a_move_with_choices_leads_to_them_during_a_level_up(owner, fighter):
    fighter.do("adjust", field="xp", by=8)
    fighter.do("begin_level_up")
    form = {"command": "gain", "feature": "ranger.animal-companion"}
    response = owner.browser.post(f"{fighter.url}open/gain/", form, follow=True)
    assert response.request["PATH_INFO"] == f"{fighter.url}build/gained/"


def test_duplicating_opens_the_copy(owner, fighter):
    assert "(copy)</h1>" in owner.browser.post(fighter.url, {"command": "duplicate"}, follow=True).text


def test_a_deleted_character_is_restored_from_the_home_page(owner, fighter):
    home = owner.browser.post(fighter.url, {"command": "delete"}, follow=True).text
    assert "Deleted characters (1)" in home and f'action="{fighter.url}"' in home
    assert post(fighter, command="restore").url == fighter.url and fighter.sheet["status"] == "active"


def test_nobody_else_can_post_to_your_pages(client, stranger, fighter):
    for browser in (client, stranger.browser):
        for path in ("", "build/look/", "open/menu/"):
            assert browser.post(fighter.url + path, {"command": "delete"}).status_code == 404
    assert fighter.sheet["status"] == "active"


def test_a_form_without_its_token_is_told_to_reload(owner, fighter):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(owner.player)
    response = browser.post(fighter.url, {"command": "adjust", "field": "xp", "by": "1"})
    assert response.status_code == 403 and "Reload" in response.text and fighter.sheet["xp"] == 0
