"""Whatever is typed or pressed, the editor answers, and text stays text."""

import re
from html import unescape
from random import Random

import pytest

from sheets.homebrew.editor.pages import pages_of
from sheets.homebrew.editor.starters import blank_draft
from tests.support.editor import EditorClient

ATTACK = '"></textarea></select><script>x</script><img src=x onerror=y> [a](javascript:z) #panic()'
JUNK = ["", ATTACK, "-1", "0", "9" * 30, "1.5", "CON", "kindle", "flames", "woa.nothing", "\x00", "é" * 700]
WORDED = re.compile(r"(^|\.)(name|text|trigger|tagline|intro|credit|label|names|bond_prompts)$")


def is_inert(html):
    return not re.search(r'<script>x|<img src=x|href="javascript', html)


def test_markup_stays_text_in_the_editor_its_preview_and_what_it_publishes(example_editor, owner):
    addresses = [page.address for page in pages_of(example_editor.draft)]
    for address in addresses:
        example_editor.edit(
            address, {name: ATTACK for name in example_editor.form(address).fields if WORDED.search(name)}
        )
    example_editor.edit("basics", press="publish")
    assert example_editor.homebrew.revisions.get().document["starting_moves"][0]["text"] == ATTACK
    assert example_editor.form().fields["name"] == [ATTACK]
    elsewhere = (
        "/playbooks/",
        f"/playbooks/{example_editor.homebrew.id}/",
        f"/homebrew/{example_editor.homebrew.id}/",
    )
    for html in (*map(example_editor.page, addresses), *(owner.browser.get(each).text for each in elsewhere)):
        assert is_inert(html) and "&lt;script&gt;" in html
    assert owner.browser.get(f"{example_editor.url}pdf/").getvalue().startswith(b"%PDF")


@pytest.mark.parametrize("addon", [None, "move", "gear"])
def test_any_button_with_junk_in_any_field_leaves_a_draft_that_opens(example_editor, owner, addon):
    editor, random = EditorClient(owner, blank_draft("woa", addon)) if addon else example_editor, Random(1)
    for _ in range(15 if addon else 50):
        address = random.choice(pages_of(editor.draft)).address
        html, form = editor.page(address), editor.form(address)
        assert is_inert(html)
        junk = {
            name: random.choice(JUNK) for name in random.sample(sorted(form.fields), 2) if name != "_seen"
        }
        press = unescape(random.choice(re.findall(r'name="_do" value="([^"]*)"', html)))
        assert editor.send(form, junk, press).status_code in (302, 422)
    assert owner.browser.get("/playbooks/").status_code == 200
