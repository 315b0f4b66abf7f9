import pytest

from rules.build import Answer, Build
from rules.choices import options
from rules.errors import RuleError
from rules.resolve import resolve
from tests.support.builds import LIBRARY, BuiltCharacter, borrower, homebrew, ids, worldly

EVERYONE = set(LIBRARY.playbooks)


@pytest.mark.parametrize(
    ("playbook", "move", "lenders"),
    [
        ("barbarian", "appetite-for-destruction", {"bard", "druid", "fighter", "thief"}),
        ("bard", "worldly", EVERYONE - {"bard"}),
        ("fighter", "dabbling-warrior", EVERYONE - {"fighter"}),
        ("paladin", "divine-favour", {"cleric"}),
        ("ranger", "god-among-the-wastes", {"cleric", "druid"}),
        ("thief", "cunning-dilettante", EVERYONE - {"thief"}),
        ("wizard", "magical-dabbler", {"bard", "cleric", "druid", "immolator"}),
    ],
)
def test_a_multiclass_move_draws_on_the_playbooks_that_it_names(playbook, move, lenders):
    offered = BuiltCharacter(playbook).pick("move", move).options(f"{move}/move")
    assert {view.playbook.id for view in offered} == lenders


@pytest.mark.parametrize(("tags", "offered"), [(["magical"], True), ([], False)])
def test_magical_dabbler_draws_on_homebrew_tagged_magical(tags, offered):
    library = homebrew({"id": "hex", "name": "Hex"}, tags=tags)
    wizard = resolve(library, Build("wizard").with_answer("move", Answer(1, ("wizard.magical-dabbler",))))
    views = options(wizard, wizard.offers["move/wizard.magical-dabbler/move"])
    assert any(view.feature.name == "Hex" for view in views) == offered


def test_starting_and_advanced_moves_can_be_borrowed_at_level_one():
    assert {"ambush", "barkskin"} <= worldly().available("worldly/move")


def test_a_multiclass_move_cannot_be_borrowed():
    with pytest.raises(RuleError, match="cannot borrow another multiclass move"):
        borrower("dabbling-warrior")


def test_a_borrowed_level_six_move_opens_at_seven():
    assert worldly(6).reason("worldly/move", "merciless").startswith("Needs level 7")
    assert "merciless" in worldly(7).available("worldly/move")


def test_a_borrowed_move_needs_its_prerequisite():
    assert worldly().reason("worldly/move", "envenom") == "Needs Poisoner."


def test_a_borrowed_move_brings_its_choices_and_its_gear():
    bard = (
        borrower("signature-weapon").pick("range", "range-reach").pick("enhancements", "huge", "well-crafted")
    )
    weapon = bard.item("Signature Weapon")
    assert (set(weapon.tags), weapon.weight.value) == ({"reach", "messy", "forceful"}, 1)


def test_any_cleric_move_brings_divine_agent_and_its_questions():
    paladin = BuiltCharacter("paladin").pick("move", "divine-favour").pick("divine-favour/move", "serenity")
    assert {"serenity", "divine-agent"} <= set(ids(paladin.sheet().moves))
    assert paladin.offer("precepts").open


@pytest.mark.parametrize("first", ["commune", "divine-agent"])
def test_two_cleric_moves_bring_divine_agent_once(first):
    bard = BuiltCharacter("bard", 2).pick("move", "worldly").pick("worldly/move", first)
    bard.pick("move@2", "worldly").pick("worldly/move", "serenity")
    assert ids(bard.sheet().moves).count("divine-agent") == 1


def test_divine_agent_keeps_its_answers_when_the_cleric_move_changes():
    bard = borrower("commune").answer("divine-agent/name", "Zorica").pick("worldly/move", "serenity")
    assert bard.offer("divine-agent/name").answer.text == "Zorica"


@pytest.mark.parametrize("move", ["cast-a-spell", "invocation"])
@pytest.mark.parametrize(("level", "known"), [(1, 2), (3, 2), (4, 3), (6, 4), (9, 5), (10, 6)])
def test_a_borrowed_caster_learns_spells_by_the_lowered_level(move, level, known):
    for taken_at in {1, level}:
        bard = borrower(move, taken_at)
        bard.build = bard.build.at_level(level)
        assert sum(offer.min for offer in bard.held(move).offers) == known


def test_a_borrowed_caster_knows_the_spells_picked():
    assert ids(borrower("cast-a-spell").pick("spells", "sleep", "charm").sheet().spells) == ["sleep", "charm"]


@pytest.mark.parametrize(
    ("move", "needed"),
    [
        ("improved-weapon", "Signature Weapon"),
        ("extra-spell", "Cast a Spell"),
        ("veteran-hunter", "Always Prepared"),
        ("hypnotic-tether", "Mesmeric"),
    ],
)
def test_a_move_that_only_improves_another_needs_that_move(move, needed):
    assert worldly(7).reason("worldly/move", move) == f"Needs {needed}."


def test_an_improvement_opens_once_its_move_is_borrowed():
    bard = BuiltCharacter("bard", 2).pick("move", "worldly").pick("worldly/move", "cast-a-spell")
    assert "extra-spell" in bard.pick("move@2", "worldly").available("worldly/move")


def test_a_borrowed_hidden_depths_offers_only_the_list_that_you_have():
    bard = BuiltCharacter("bard", 2).pick("move", "worldly").pick("worldly/move", "formidable")
    bard.pick("move@2", "worldly").pick("worldly/move", "hidden-depths")
    assert "musclebound" in bard.available("depth")
    assert bard.reason("depth", "appetite-fame") == "Needs Herculean Appetites."
