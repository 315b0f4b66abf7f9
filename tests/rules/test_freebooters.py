from collections import Counter
from random import Random

import pytest

from rules.authoring.checking import check_document
from rules.authoring.documents import document_of
from rules.build import Build
from rules.derive import derive
from rules.grants import grants
from rules.library import builtin
from rules.play import Play
from rules.random_answers import fill, roll_playbook

LIBRARY = builtin("freebooters")
CLASSES = list(LIBRARY.playbooks.values())
TRAITS = {"Good": (3, 0), "Lawful": (2, 1), "Neutral": (1, 1), "Chaotic": (1, 2), "Evil": (0, 3)}


def odds(features):
    return {each.name: each.odds for each in features}


def test_there_are_34_moves():
    assert [len(pool.features) for pool in LIBRARY.game.data.moves] == [11, 4, 6, 8, 5]


def test_no_class_move_is_invented():
    assert [(*each.starting_moves, *each.advanced_moves) for each in CLASSES] == [()] * 4


def test_a_score_gives_its_modifier():
    expected = [-3] * 3 + [-2] * 2 + [-1] * 3 + [0] * 4 + [1] * 3 + [2] * 2 + [3]
    assert [LIBRARY.game.modifier(score) for score in range(1, 19)] == expected


@pytest.mark.parametrize(
    ("name", "die", "heritages", "alignments"),
    [
        ("fighter", 10, [7, 1, 3, 1], {"Evil": 2, "Chaotic": 2, "Neutral": 4, "Lawful": 2, "Good": 2}),
        ("thief", 6, [7, 3, 1, 1], {"Evil": 2, "Chaotic": 4, "Neutral": 4, "Good": 2}),
        ("cleric", 8, [7, 1, 3, 1], {"Evil": 3, "Chaotic": 2, "Neutral": 2, "Lawful": 2, "Good": 3}),
        ("magic-user", 4, [8, 1, 1, 2], {"Evil": 3, "Chaotic": 5, "Good": 4}),
    ],
)
def test_a_class_has_its_tables(name, die, heritages, alignments):
    playbook = LIBRARY.playbooks[f"freebooters-{name}"]
    assert LIBRARY.game.vitals(playbook) == {"hp": f"d{die} hit die"}
    assert odds(playbook.backgrounds) == dict(
        zip(("Human", "Halfling", "Dwarf", "Elf"), heritages, strict=True)
    )
    assert odds(playbook.drives) == alignments
    assert [sum(odds(pool.features).values()) for pool in playbook.pools] == [6, 6]
    assert all(each.inferred for each in (*playbook.backgrounds, *playbook.drives, playbook.gear))


def test_classes_are_rolled_on_a_d12():
    random = Random(1)
    rolled = Counter(roll_playbook(LIBRARY, random).name for _ in range(6000))
    faces = {name: round(count / 500) for name, count in rolled.items()}
    assert faces == {"Fighter": 6, "Thief": 3, "Cleric": 2, "Magic-User": 1}


def test_heritage_is_rolled_by_its_odds():
    random = Random(1)
    builds = (
        fill(LIBRARY, Build("freebooters-thief"), random, lambda offer: offer.key == "background")
        for _ in range(1200)
    )
    rolled = Counter(dict(build.answers)["background"].options[0].partition(".")[2] for build in builds)
    assert {name: round(count / 100) for name, count in rolled.items()} == {
        "human": 7,
        "halfling": 3,
        "dwarf": 1,
        "elf": 1,
    }


@pytest.mark.parametrize("playbook", CLASSES, ids=lambda each: each.name)
def test_random_builds_are_legal(playbook):
    for seed, level in enumerate((1, 1, 1, 1, 1, 1, 2, 5, 10, 20)):
        sheet = derive(LIBRARY, fill(LIBRARY, Build(playbook.id, level), Random(seed)), Play())
        resolution, dice = sheet.resolution, 1 + level // 2
        pools = Counter(held.pool.name for held in resolution.held)
        assert sheet.problems == []
        assert len(sheet.scores) == 7 and all(3 <= each.current <= 18 for each in sheet.scores.values())
        assert (pools["Virtues"], pools["Vices"]) == TRAITS[resolution.with_role("drive")[0].name]
        assert len(sheet.max_hp.sources) == dice <= sheet.max_hp.value <= dice * (playbook.hp + 3)
        assert len(sheet.moves) == (level - 1) // 2
        assert [0 <= grant <= 23 for grant in grants(resolution).values() if isinstance(grant, int)] == [True]


@pytest.mark.parametrize("playbook", CLASSES, ids=lambda each: each.name)
def test_a_copy_of_a_class_is_sound_homebrew(playbook):
    result = check_document(document_of(playbook))
    assert result.errors + result.advice == []


def test_luck_is_no_stat_of_the_other_game():
    document = document_of(builtin().playbooks["fighter"]) | {"key_stats": ["LUC"]}
    assert [each.message for each in check_document(document).errors] == ["Worlds of Adventure has no LUC."]
