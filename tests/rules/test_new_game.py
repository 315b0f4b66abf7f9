"""A game is a folder of YAML. The expected numbers are those of tests/fixtures/games/wayfarers/."""

import shutil
from random import Random

import pytest

from rules.authoring.checking import check_document
from rules.authoring.documents import document_of
from rules.authoring.lint import lint
from rules.build import Answer, Build
from rules.derive import derive
from rules.errors import ContentError, RuleError
from rules.library import builtin, find_playbook, game_ids
from rules.loading import DATA
from rules.play import ItemState, Play
from rules.random_answers import fill
from rules.resolve import resolve
from tests.support.games import GAMES, add_games

GAME, PEDLAR = "game.yaml", "playbooks/pedlar.yaml"


@pytest.fixture
def wayfarers(monkeypatch):
    add_games(monkeypatch)
    return builtin("wayfarers")


@pytest.fixture
def folder(monkeypatch, tmp_path):
    """A copy of the game to spoil, which has not been loaded yet."""
    add_games(monkeypatch, tmp_path)
    return shutil.copytree(GAMES / "wayfarers", tmp_path / "wayfarers")


def spoil(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def refusal():
    with pytest.raises(ContentError) as raised:
        find_playbook("fighter")
    return str(raised.value)


def test_a_game_is_found_by_its_folder(wayfarers):
    assert game_ids()[0] == "woa" and game_ids()[-1] == "wayfarers"
    assert find_playbook("pedlar").game == "wayfarers"
    assert lint(wayfarers, wayfarers.game.data, "wayfarers") == []


def test_an_unknown_game_is_refused_by_naming_the_games(wayfarers):
    with pytest.raises(
        RuleError, match=r"There is no such game\. The games are: woa, .*wayfarers\."
    ) as raised:
        builtin("chess")
    assert raised.value.code == "unknown_game"


def test_its_steps_and_levels_ask_what_its_data_says(wayfarers):
    offers = resolve(wayfarers, Build("pedlar", 4)).offers.values()
    assert [(offer.step, offer.key, offer.label) for offer in offers] == [
        ("body", "stats", "Stats"),
        ("body", "hp", "Hit die"),
        ("self", "name", "Name"),
        ("self", "drive", "Vow"),
        ("level-2", "move@2", "Advanced move"),
        ("level-3", "stat@3", "Stat to raise by 1"),
        ("level-3", "hp@3", "Hit die"),
        ("level-4", "move@4", "Advanced move"),
    ]


def test_its_numbers_are_its_own(wayfarers):
    build = Build("pedlar", 4).with_answer("stats", Answer(scores=(("STR", 0), ("CON", 2), ("WIS", 1))))
    build = build.with_answer("hp", Answer(text="5")).with_answer("hp@3", Answer(3, text="8"))
    anvil = ItemState("anvil", "Anvil", weight=9)
    sheet = derive(wayfarers, fill(wayfarers, build, Random(1)), Play(items=(anvil,)))
    assert [problem.code for problem in sheet.problems] == ["overloaded"]
    assert {stat: number.value for stat, number in sheet.stats.items()} == {"STR": 0, "CON": 3, "WIS": 1}
    assert (sheet.max_hp.value, sheet.xp_to_level) == ((5 + 2) + (8 + 3), 3 + 2 * 4)
    assert (sheet.load.value, sheet.encumbrance) == (5 + 3, -2)


def test_its_homebrew_needs_only_as_many_advanced_moves_as_its_levels_ask(wayfarers):
    document = document_of(wayfarers.playbooks["pedlar"])
    assert check_document(document).errors == []
    [fault] = check_document(document | {"advanced_moves": document["advanced_moves"][:1]}).errors
    assert "no advanced move is left to take at level 4" in fault.message


@pytest.mark.parametrize(
    ("old", "new", "clash", "first"),
    [
        ("id: pedlar", "id: fighter", "game or playbook id “fighter”", "woa/playbooks/fighter.yaml"),
        ("id: pedlar", "id: freebooters", "game or playbook id “freebooters”", "freebooters"),
        ("id: patter", "id: woa.aid", "feature id “woa.aid”", "woa"),
    ],
)
def test_an_id_of_another_game_is_refused_by_naming_both_places(folder, old, new, clash, first):
    spoil(folder / PEDLAR, old, new)
    assert refusal() == f"{folder / PEDLAR}: The {clash} is already used in {DATA / first}."


def test_two_playbooks_of_one_game_cannot_share_an_id(folder):
    copy = shutil.copy(folder / PEDLAR, folder / "playbooks" / "tinker.yaml")
    assert refusal() == f"{copy}: The game or playbook id “pedlar” is already used in {folder / PEDLAR}."


def test_a_section_cannot_be_in_two_files(folder):
    (folder / "tags.yaml").write_text("glossary: []")
    assert refusal() == f"{folder / 'tags.yaml'}: “glossary” is also in {folder / GAME}."


def test_a_game_needs_a_playbook(folder):
    (folder / PEDLAR).unlink()
    assert "at least one file in playbooks/" in refusal()


def test_a_game_needs_its_characters_section(folder):
    text = (folder / GAME).read_text("utf-8")
    spoil(folder / GAME, text[text.index("characters:") : text.index("\nstats:")], "")
    assert "characters: this section is missing" in refusal()


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        (GAME, "id: wayfarers", "id: walkers", "“walkers” must be the folder's name"),
        (GAME, "name: Wayfarers", "name: [Wayfarers", "line 2"),
        (GAME, "xp_base", "xp_bass", "characters.levels.xp_bass: Extra inputs"),
        (GAME, "[name, drive]", "[name, vow]", "characters.steps.2.asks.1"),
        (GAME, "[name, drive]", "[drive]", "no step asks “name”"),
        (GAME, "[name, drive]", "[name, stats]", "“stats” is asked twice"),
        (GAME, "id: playbook", "id: calling", "the first must be “playbook”"),
        (GAME, "id: pack", "id: self", "the id “self” is used twice"),
        (GAME, "id: pack", "id: level-2", "“level-2” is kept"),
        (GAME, "id: pack", "id: bonds", "needs max_bonds_each"),
        (GAME, "[stats, hit_die]", "[stats]", "levels.odd: “hit_die” needs a step"),
        (GAME, "[advanced_move]", "[advanced_move, advanced_move]", "levels.even: “advanced_move” is asked"),
        (GAME, "[2, 1, 0]", "[2, 1]", "there are 2, for 3 stats"),
        (GAME, "[2, 1, 0]", "[2, 1, 0], dice: 3d6", "either values or dice"),
        (GAME, "values: [2, 1, 0]", "dice: 40d6", "Roll 1 to 30 dice"),
        (GAME, "stat: CON, penalty", "stat: DEX, penalty", "DEX is missing"),
        (GAME, "{id: CON, name: Constitution", "{id: STR, name: Constitution", "STR is listed twice"),
        (GAME, "counters: []", "counters: []\nluck: WIS", "luck: only a score can be burned"),
        (GAME, "counters: []", "counters: []\npreparation: grit", "no counter “wayfarers.grit”"),
        (GAME, "camp: rest", "camp: nap", "no shared move “wayfarers.nap”"),
        (GAME, "camp: rest", "cmap: rest", "no step called “cmap”"),
        (GAME, "camp: rest, ", "", "guided: “camp” is missing"),
        (GAME, "last: 4", "last: 4\n    endings: {pool: ends, options: {}}", "pool “wayfarers.ends”"),
        (GAME, "half_hp", "half_hp\n  risen: {pool: starts, option: risen}", "no pool “wayfarers.starts”"),
        (GAME, "id: barter", "id: rest, name: Nap}\n      - {id: barter", "“wayfarers.rest” is already used"),
        (PEDLAR, "game: wayfarers", "game: woa", "game: “woa” must be “wayfarers”"),
        (PEDLAR, "id: pedlar", "id: own", "kept for players' write-ins"),
        (PEDLAR, "hp: 8", "hp: lots", "pedlar.yaml: hp:"),
    ],
)
def test_a_mistake_stops_the_load_and_says_where(folder, file, old, new, words):
    spoil(folder / file, old, new)
    message = refusal()
    assert message.startswith(str(folder)) and words in message
