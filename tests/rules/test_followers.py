import pytest

from rules.errors import RuleError
from tests.support.builds import BuiltCharacter, companion, familiar, ids, item


def numbers(follower):
    return follower.quality.value, follower.max_hp.value, str(follower.damage), follower.load.value


def specimen(size, improvement):
    ranger = companion(size, level=6).pick("move@2", "improved-companion")
    return ranger.pick("move@6", "magnificent-specimen").pick("improvement", improvement).follower()


@pytest.mark.parametrize(
    ("make", "size", "benefits", "expected"),
    [
        (companion, "tiny", 6, (2, 6, "1d6-1", 0)),
        (companion, "small", 6, (1, 9, "1d6", 1)),
        (companion, "medium", 4, (1, 12, "1d6+1", 2)),
        (companion, "large", 3, (1, 15, "1d6+1", 4)),
        (familiar, "tiny", 6, (2, 6, "1d6-1", 0)),
        (familiar, "small", 4, (1, 9, "1d6", 1)),
        (familiar, "medium", 3, (1, 12, "1d6+1", 2)),
    ],
)
def test_size_sets_the_numbers_and_the_count_of_benefits(make, size, benefits, expected):
    owner = make(size)
    assert numbers(owner.follower()) == expected
    assert (owner.offer("benefits").min, owner.offer("benefits").max) == (benefits, benefits)


def test_a_large_companion_cannot_have_four_benefits():
    with pytest.raises(RuleError, match="choose 3, not 4"):
        companion("large").pick("benefits", "hardy", "meek", "cunning", "stealthy")


def test_a_large_companion_is_forceful_and_a_familiar_is_magical():
    assert companion("large").follower().tags == ("forceful",)
    assert familiar("tiny").follower().tags == ("magical",)


def test_a_companion_has_its_name_three_loyalty_and_its_own_move():
    follower = companion("tiny").answer("animal-companion/name", "Pip").follower()
    assert (follower.name, follower.state.loyalty, ids(follower.moves)) == ("Pip", 3, ["loyal-to-the-end"])


def test_benefits_add_to_the_companions_numbers():
    follower = companion("medium").pick("benefits", "hardy", "ferocious", "armour-1", "armour-2").follower()
    assert numbers(follower) == (1, 16, "1d6+2", 4)
    assert (follower.armour.value, follower.tags) == (2, ("messy",))


def test_benefits_do_nothing_for_the_ranger():
    sheet = companion("large").pick("benefits", "hardy", "ferocious", "armour-1").sheet()
    assert (sheet.max_hp.value, str(sheet.damage), sheet.load.value, sheet.armour.value) == (
        22,
        "1d6+1",
        10,
        1,
    )


def test_improved_companion_adds_two_new_benefits():
    ranger = companion("large", level=2).pick("benefits", "meek", "cunning", "stealthy")
    assert "meek" not in ranger.pick("move@2", "improved-companion").available("benefits")
    assert numbers(ranger.pick("benefits", "hardy", "athletic").follower()) == (1, 19, "1d6+1", 6)


def test_magnificent_specimen_adds_quality_or_toughness():
    assert specimen("tiny", "specimen-quality").quality.value == 3
    tough = specimen("large", "specimen-tough")
    assert (tough.armour.value, tough.max_hp.value) == (1, 19)


def test_magnificent_specimen_stops_at_three_quality():
    ranger = companion("tiny", level=2).gain("ranger.magnificent-specimen")
    ranger.pick("improvement", "specimen-quality").pick("move@2", "magnificent-specimen", waive=True)
    assert ranger.pick("improvement", "specimen-quality", waive=True).follower().quality.value == 3


def test_a_wise_familiar_is_asked_what_it_knows():
    wizard = familiar("medium").pick("benefits", "wise", "hardy", "meek")
    assert wizard.offer("wise/subject").open
    follower = wizard.answer("wise/subject", "Dragon").follower()
    assert "dragon-wise" in [trait.name.lower() for trait in follower.traits]
    assert numbers(follower) == (1, 16, "1d6+1", 4)


def test_a_wizard_with_a_spellbook_has_no_familiar():
    assert BuiltCharacter("wizard").pick("caveat", "caveat-spellbook").sheet().followers == ()


def test_a_companion_and_a_borrowed_familiar_keep_their_own_numbers():
    ranger = companion("large").gain("wizard.arcanistry").pick("caveat", "caveat-familiar")
    followers = ranger.pick("caveat-familiar/size", "size-tiny").sheet().followers
    assert [follower.max_hp.value for follower in followers] == [15, 6]


def test_what_a_companion_carries_counts_for_it_and_not_for_the_ranger():
    ranger = companion("large")
    sheet = ranger.sheet(items=(item("Barding", "2 armour", "worn", weight=3, carrier=ranger.follower().id),))
    assert (sheet.carried.value, sheet.armour.value) == (0, 0)
    assert (sheet.followers[0].carried.value, sheet.followers[0].armour.value) == (3, 2)


@pytest.mark.parametrize(("damage", "hp"), [(4, 2), (9, 0)])
def test_a_followers_hp_falls_with_damage_and_stops_at_zero(damage, hp):
    ranger = companion("tiny")
    hurt = ranger.follower().state._replace(damage_taken=damage)
    assert ranger.sheet(followers=(hurt,)).followers[0].hp == hp
