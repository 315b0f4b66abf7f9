import json

import pytest

from sheets.models import Homebrew
from tests.support.checks import PLAYBOOKS, names, page
from tests.support.homebrew import HomebrewClient, carried_away, portable
from tests.support.play import begin_level_up
from tests.support.playbooks import EXAMPLE, copy_of, lamplighter
from tests.support.server import woa
from tests.support.transfer import imported, send


def refusal(visitor, file, status=422):
    response = send(visitor, file.encode() if isinstance(file, str) else file)
    assert (response.status_code, Homebrew.objects.count()) == (status, 0)
    return response.json()["message"]


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_a_built_in_playbook_comes_back_from_its_file_and_builds_to_ten(owner, playbook):
    as_json, as_yaml = (
        HomebrewClient(owner, owner.get(f"/playbooks/{playbook}/export?format={each}").content)
        for each in ("json", "yaml")
    )
    assert as_json.row.latest.document == as_yaml.row.latest.document == copy_of(playbook)
    hero = owner.hero(as_yaml.id, level=10)
    assert (hero.sheet["level"], hero.sheet["problems"]) == (10, [])
    assert portable(carried_away(hero).sheet) == portable(hero.sheet)


def test_the_manuals_example_plays(homebrew_hero):
    assert (homebrew_hero.sheet["hp"]["max"], names(homebrew_hero, "items")) == (20, ["Lamp pole"])
    sheet = homebrew_hero.do("roll", move="Kindle", dice=[4, 5])["sheet"]
    assert [each["value"] for each in sheet["counters"] if "Kindle" in each["name"]] == [2]


def test_a_copy_of_the_same_name_follows_its_own_renamed_prerequisite(owner):
    document = copy_of("fighter")
    needy = next(move for move in document["advanced_moves"] if move.get("requires"))
    moves = document["starting_moves"] + document["advanced_moves"]
    next(move for move in moves if move["id"] == needy["requires"][0])["name"] = "Renamed"
    for playbook, renamed in ((HomebrewClient(owner, document).id, True), ("fighter", False)):
        listed = owner.get(f"/playbooks/{playbook}").json()["advanced_moves"]
        assert ("Renamed" in next(m for m in listed if m["name"] == needy["name"])["requires"]) is renamed


def test_advice_is_reported_and_blocks_nothing(owner):
    assert "from 18 to 26 HP" in " ".join(imported(owner, lamplighter(hp=40))["report"])


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


@pytest.mark.parametrize("text", [EXAMPLE, json.dumps(lamplighter(), indent="\t")], ids=["yaml", "json"])
@pytest.mark.parametrize(
    ("right", "wrong"), [("min_level", "min_levle"), ("1d6", "a lot"), ("WIS", "WIZ"), ("modify", "Modify")]
)
def test_a_mistake_is_refused_with_its_line(owner, text, right, wrong):
    text = text.replace(right, wrong, 1)
    assert refusal(owner, text).startswith(f"Line {line_of(text, wrong)}, ")


def test_check_exits_by_what_it_finds_and_names_the_line(tmp_path):
    texts = [EXAMPLE, EXAMPLE.replace("[steady-hand]", "[stedy]"), EXAMPLE.replace("hp: 20", "hp: a: b")]
    for at, text in enumerate(texts):
        (tmp_path / str(at)).write_text(text, "utf-8")
    checks = [woa(tmp_path, "check", at) for at in range(3)]
    outputs = [check.communicate()[0] for check in checks]
    assert [check.returncode for check in checks] == [0, 1, 2]
    assert f"Line {line_of(texts[1], 'stedy')}, advanced_moves[1].requires" in outputs[1]
    assert "Line 5, column" in outputs[2]


BOMB = "a0: &a0 [lol]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 30))


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        (BOMB, 413, "aliases spelt out"),
        ("a: &a [*a]", 422, "alias to nothing"),
        ("a: &a [1]\nb: &a [*a]", 422, "Line 2 gives the anchor"),
        ("a: !!python/name:os.getcwd", 422, "YAML tag"),
        ("a: " + "[" * 100_000, 422, "nested more than 50"),
        ("a: " + "x" * 2_000_000, 413, "2 MB"),
        ("hp: 1\nhp: 2", 422, "Line 2 gives “hp” a second time"),
    ],
    ids=["bomb", "loop", "reused anchor", "tag", "depth", "size", "repeat"],
)
def test_yaml_past_a_limit_is_refused(owner, text, status, words):
    assert words in refusal(owner, text, status)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a:\n\tb: 1", "not tabs"),
        ("a:\xa0b\nc: 1", "no-break space"),
        ("text: Choose one: fire", "colon in quotes"),
        ('{"hp": 1,\n}', "comma"),
        ('// Mine\n{"hp": 1}', "cannot have comments"),
        (json.dumps(lamplighter(hp=float("nan"))), "finite number"),
    ],
    ids=["tab", "no-break space", "colon", "comma", "comment", "NaN"],
)
def test_a_slip_of_the_hand_is_explained(owner, text, words):
    assert words in refusal(owner, text)


def test_a_file_copied_with_its_code_fence_is_read(owner):
    assert HomebrewClient(owner, f"```yaml\n{EXAMPLE}```\n".encode()).row.name == "Lamplighter"


def test_aliases_and_merges_within_the_limit_are_read(owner):
    text = EXAMPLE.replace("- {id: amber,", "- &flame {text: It glows., id: amber,")
    homebrew = HomebrewClient(owner, text.replace("{id: blue,", "{<<: *flame, id: blue,").encode())
    assert homebrew.row.draft["pools"][0]["features"][1] == {
        "id": "blue",
        "name": "Blue",
        "text": "It glows.",
    }


def test_words_that_yaml_could_take_for_values_stay_text(owner):
    homebrew = HomebrewClient(
        owner, EXAMPLE.replace("[Wick, Ember, Tallow]", "[No, 1:30, 2001-01-01, 7]").encode()
    )
    assert homebrew.row.draft["names"] == ["No", "1:30", "2001-01-01", "7"]


MARKUP = "<script>x()</script><img src=x> [a](javascript:x()) ![b](/x.png) {{ 7 }}"
PROSE = ("name", "text", "trigger", "label", "tagline")


def marked_up(value, key=""):
    if isinstance(value, dict):
        return {name: marked_up(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [marked_up(each, key) for each in value]
    return MARKUP if key in (*PROSE, "names", "bond_prompts") else value


def test_markup_stays_text_on_every_page(owner):
    document = marked_up(lamplighter(intro=MARKUP, credit=MARKUP))
    homebrew = HomebrewClient(owner, document)
    hero = owner.hero(homebrew.id, level=2)
    hero.do("roll", move=f"{homebrew.id}.kindle", dice=[6, 6])
    document["starting_moves"][0]["after"] = MARKUP
    homebrew.publish(document)
    begin_level_up(hero)
    paths = [
        "",
        "print/",
        "open/history/",
        f"open/update/?id={homebrew.id}",
        f"open/move/?id={homebrew.id}.kindle",
    ]
    pages = [page(hero, path) for path in (*paths, "build/level-3/")]
    shelves = (
        "/playbooks/",
        f"/playbooks/{homebrew.id}/",
        f"/homebrew/{homebrew.id}/",
        homebrew.share_with(owner),
    )
    for text in pages + [owner.browser.get(path).text for path in shelves]:
        assert "&lt;script&gt;" in text
        assert not any(each in text for each in ("<script>x", "<img src=x", '="javascript:', '="/x.png'))
