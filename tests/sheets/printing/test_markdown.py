import re
from html import escape

import pytest
from markdown_it import MarkdownIt

from sheets.common import game_text
from sheets.printing import markdown
from sheets.printing.markdown_text import md
from tests.support.checks import PLAYBOOKS
from tests.support.homebrew import HomebrewClient
from tests.support.playbooks import copy_of

MARKUP = "<img src=x> **loud** [a](b) `c` ~~d~~ &amp; ___ \\"
render = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render


def copy(hero):
    response = hero.visitor.get(f"/characters/{hero.id}/markdown")
    assert response["Content-Type"] == "text/markdown; charset=utf-8"
    return response.text


def test_the_copy_has_the_numbers_gear_bonds_and_followers(fighter):
    fighter.do("adjust", field="hp", by=-5)
    fighter.do("add_bond", text="I owe her.", **{"with": "Mara"})
    fighter.do("add_follower", name="Pell")
    wanted = ["Level 1 Fighter", "**STR** +2", "**HP** 19/24", "**Armour** 2", "**Load** 7/10", "- Shield"]
    text = copy(fighter)
    assert [each for each in [*wanted, "- Mara: I owe her.", "### Pell"] if each not in text] == []


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_the_copy_names_every_move_spell_and_item_with_no_stray_markup(owner, playbook):
    hero = owner.hero(playbook, level=10)
    html, sheet = render(copy(hero)), hero.sheet
    names = [each["name"] for section in ("moves", "spells", "items", "followers") for each in sheet[section]]
    assert [name for name in names if escape(name, quote=False) not in html] == []
    assert "*" not in html and "\\" not in html and "<code>" not in html


@pytest.mark.parametrize("text", [MARKUP, "# a", "- a", "+ a", "1. a", "2) a", "> a", "---", "===", "a | b"])
def test_escaped_text_is_shown_as_typed(text):
    assert render(markdown.escape(text)) == f"<p>{escape(text)}</p>\n"


def test_addresses_and_mentions_are_escaped():
    assert markdown.escape("@everyone https://a.test www.a.test") == r"\@everyone https\://a.test www\.a.test"


def test_whatever_a_player_types_stays_text(fighter):
    fighter.do("set_text", field="name", value=MARKUP)
    fighter.do("gain", name=MARKUP, text=f"{MARKUP}\n    # {MARKUP}")
    fighter.do("add_item", name=MARKUP)
    fighter.do("add_follower", name=MARKUP, wises=[MARKUP])
    fighter.do("add_bond", text=MARKUP, **{"with": MARKUP})
    fighter.pick("enhancements", "Warning Glow", "Huge", command="revise")
    for ending in ("weapon/name", "weapon/story", "glow/foe"):
        fighter.do("revise", choice=fighter.choice(ending)["id"], value=MARKUP)
    html = render(copy(fighter))
    assert html.count("&lt;img src=x&gt; **loud** [a](b) `c` ~~d~~ &amp;amp;") == html.count("src=x") >= 11


LIVE = "<script>[a](b)![c](d) @everyone <@1> https://e.test f.gg/g \u202e`h`"
WORDED = {
    *("name", "text", "trigger", "after", "risk", "greater", "label", "tagline", "intro", "credit"),
    *("names", "bond_prompts", "ask", "on_doubles", "instinct", "cost"),
}


def with_live_text(value, key=""):
    if isinstance(value, dict):
        return {name: with_live_text(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [with_live_text(each, key) for each in value]
    return LIVE if key in WORDED and isinstance(value, str) else value


def assert_inert(text):
    html = render(text)
    assert set(re.findall(r"<(\w+)", html)) <= {
        "h1",
        "h2",
        "h3",
        "p",
        "ul",
        "ol",
        "li",
        "strong",
        "em",
        "hr",
        "br",
    }
    assert html.count("&lt;script&gt;[a](b)![c](d)") == html.count("script&gt;") > 0
    assert not re.search(r"@\w|\u202e", html)
    assert not re.search(r"[^\\]://|f\.gg", text)


@pytest.mark.parametrize("playbook", ["fighter", "ranger", "wizard"])
def test_every_text_of_a_homebrew_playbook_stays_text(owner, playbook):
    homebrew = HomebrewClient(owner, with_live_text(copy_of(playbook)))
    assert_inert(copy(owner.hero(homebrew.id, level=10)))


def test_addresses_mentions_and_controls_that_a_player_types_stay_text(fighter):
    fighter.do("set_text", field="name", value=LIVE)
    fighter.do("gain", name=LIVE, text=f"{LIVE}\n\n{LIVE}")
    fighter.do("write_in", choice="drive", name=LIVE, text=LIVE, revise=True)
    fighter.do("add_item", name=LIVE, tags=["<b> @here https://e.test"])
    fighter.do("add_follower", name=LIVE, wises=[LIVE], moves=[LIVE], instinct=LIVE, cost=LIVE)
    fighter.do("add_bond", text=f"___ {LIVE}", **{"with": LIVE})
    fighter.pick("enhancements", "Warning Glow", "Huge", command="revise")
    for ending in ("weapon/name", "weapon/story", "glow/foe"):
        fighter.do("revise", choice=fighter.choice(ending)["id"], value=LIVE)
    assert_inert(copy(fighter))


@pytest.mark.parametrize(
    "text",
    [
        "**When you *leap***, roll +DEX:\n\n- one\n- two",
        "3. three\n4. four\n\nafter  \na break",
        "# a\n===\n\n> b\n\n```\nc\n```\n\n    d\n\n[e]: /f\n\n[e] &copy; \\*g\\*",
        "a | b\n--|--\nc | d\n\n<div>\n\n1\\. e\n\n\\- f",
    ],
)
def test_game_text_is_drawn_elsewhere_as_the_site_draws_it(text):
    assert render(md(text)).split() == game_text.markdown.render(text).replace("<br>", "<br />").split()


def test_a_blank_cannot_finish_what_the_text_around_it_began():
    assert md("https:___ &___", "//a.test") == r"https\://a.test &//a.test"


def test_notes_are_left_out_even_for_the_owner(fighter):
    fighter.do("set_text", field="notes", value="The ferryman lied.")
    assert "ferryman" not in copy(fighter)


def test_a_draft_can_be_copied(owner):
    assert copy(owner.draft()).startswith("# Unnamed\n\nLevel 1 Fighter (draft)")


def test_a_stranger_gets_no_copy(stranger, fighter):
    assert stranger.get(f"/characters/{fighter.id}/markdown").status_code == 404
    assert stranger.browser.get(f"{fighter.url}open/markdown/").status_code == 404
