import pytest

from rules.authoring.checking import check_document
from rules.authoring.differences import changed_facts, differences
from rules.library import builtin
from tests.support.playbooks import copy_of, lamplighter


def move(name, **fields):
    return {"id": name, "name": name.title(), **fields}


def pick(**fields):
    return {"kind": "pick", "id": "flame", "label": "Flame", "pools": ["flames"], **fields}


def first_error(**changes):
    return check_document(lamplighter(**changes)).errors[0]


@pytest.mark.parametrize("playbook", builtin().playbooks)
def test_a_copy_of_a_built_in_playbook_has_no_errors(playbook):
    assert check_document(copy_of(playbook)).errors == []


@pytest.mark.parametrize(
    ("moves", "path", "words"),
    [
        ([move("a", requires=["b"])], (0, "requires"), "no feature with the id “b”"),
        ([move("a", requires=["a"])], (0, "requires"), "A needs A"),
        ([move("a", requires=["b"]), move("b", replaces="a")], (0, "requires"), "A needs B needs A"),
        ([move("a", effects=[{"type": "feature", "feature": "a"}])], (0, "effects"), "A grants A"),
        ([move("a"), move("a")], (1, "id"), "“a” is used twice"),
        ([move("fighter.merciless")], (0, "id"), "no dot"),
        ([move("a", choices=[pick(min=3, max=3)])], (0, "choices", 0, "min"), "takes 3, and there are 2"),
        ([move("a", choices=[pick(min=2)])], (0, "choices", 0, "max"), "too few"),
        ([move("a", choices=[pick(pools=[])])], (0, "choices", 0, "pools"), "needs a list"),
        ([move("a", roll={"stats": ["STR"]})], (0, "outcomes"), "at least one outcome"),
        ([move("a" * 61)], (0, "id"), "60 characters"),
        ([move("a", text="a\x00b")], (0, "text"), "control character"),
        ([move("a", effects=[{"type": "feature"}])], (0, "effects", 0, "feature"), "is missing"),
        (
            [move("a", choices=[{"kind": "borrow", "id": "b", "label": "B", "playbooks": ["draft"]}])],
            (0, "choices", 0, "playbooks"),
            "no playbook with the id",
        ),
    ],
)
def test_an_error_points_to_its_field(moves, path, words):
    error = first_error(advanced_moves=moves)
    assert error.path == ("advanced_moves", *path)
    assert words in error.message


def test_a_dead_end_names_its_level():
    moves = [move("a", max_takes=4), move("b", min_level=6, max_takes=9)]
    assert "at level 5" in first_error(advanced_moves=moves, write_in_moves=False).message


def test_a_pick_that_earlier_picks_have_emptied_is_an_error():
    assert (
        "stuck"
        in first_error(starting_moves=[move(each, choices=[pick()]) for each in ("kindle", "b", "c")]).message
    )


def test_a_playbook_cannot_grant_more_than_a_sheet_holds():
    hoard = move("kit", effects=[move(f"item-{n}", type="item") for n in range(201)])
    assert "200 items" in first_error(gear=hoard).message


def test_choices_nest_eight_deep_at_most():
    pools = [move(f"p{n}", features=[move(f"f{n}", choices=[pick(pools=[f"p{n + 1}"])])]) for n in range(400)]
    pools += [move("p400", features=[move("last")]), *lamplighter()["pools"]]
    assert "8 deep" in first_error(pools=pools).message


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, "about four starting moves"),
        ({}, "about twenty advanced moves"),
        ({"hp": 27}, "18 to 26"),
        ({"damage": "1d10"}, "only the d6"),
        ({"advanced_moves": [move("a", effects=[{"type": "modify", "target": "damage", "value": 1}])]}, "6+"),
    ],
)
def test_advice_does_not_block(changes, words):
    result = check_document(lamplighter(**changes))
    assert result.errors == []
    assert any(words in each.message for each in result.advice)


def test_differences_put_what_is_held_first():
    before = lamplighter(advanced_moves=[move("a"), move("b"), move("c")])
    after = lamplighter(hp=21, advanced_moves=[move("b", min_level=6), move("c"), move("d")])
    old, new = (check_document(each).playbook for each in (before, after))
    found = differences(old, new, {"draft.b"})
    pairs = [(each.old and each.old.name, each.new and each.new.name) for each in found]
    assert pairs == [("B", "B"), ("A", None), (None, "D")]
    assert (found[0].unwritten, changed_facts(old, new)) == (["requirements"], [("HP", 20, 21)])
