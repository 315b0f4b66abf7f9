"""The moves that stretch the content model, playbook by playbook."""

import pytest

from rules.errors import RuleError
from rules.schema.effects import RollEffect
from tests.support.builds import BuiltCharacter, effects, feature, ids, item


def test_hidden_depths_offers_the_appetites_and_proficiencies_not_yet_taken():
    barbarian = BuiltCharacter("barbarian").pick("appetites", "appetite-power", "appetite-fame")
    barbarian.pick("proficiencies", "musclebound", "like-a-vise").pick("move", "hidden-depths")
    assert barbarian.available("depth") == {
        *("appetite-destruction", "appetite-pleasure", "appetite-conquest", "appetite-riches"),
        *("unencumbered-unharmed", "immovable-object", "unstoppable-force", "eye-for-weakness"),
    }


def test_pursuing_an_appetite_keeps_the_best_two_of_three_dice_and_flags_duplicates():
    [effect] = effects("barbarian.herculean-appetites", "roll")
    assert effect.best_of_three and effect.ask and "complication" in effect.flag
    assert effect.moves == ()


@pytest.mark.parametrize(("weight", "armour"), [(10, 2), (11, 0)])
def test_unencumbered_is_two_armour_at_or_below_load(weight, armour):
    barbarian = BuiltCharacter("barbarian").pick("proficiencies", "unencumbered-unharmed", "musclebound")
    assert barbarian.sheet(items=(item("Rock", weight=weight),)).armour.value == armour


def test_unencumbered_is_lost_while_restrained():
    barbarian = BuiltCharacter("barbarian").pick("proficiencies", "unencumbered-unharmed", "musclebound")
    assert barbarian.sheet(switches={"barbarian.unencumbered-unharmed": False}).armour.value == 0


@pytest.mark.parametrize(("hp", "bonuses"), [(2, []), (1, [1, 1])])
def test_a_good_day_to_die_starts_when_hp_falls_to_con(hp, bonuses):
    sheet = BuiltCharacter("barbarian").pick("move", "a-good-day-to-die").sheet(damage_taken=26 - hp)
    active = [effect for held, effect in sheet.effects.on(RollEffect) if held.name == "A Good Day to Die"]
    assert [effect.bonus for effect in active] == bonuses


def test_three_takes_of_bardic_expertise_use_up_the_eight_arts_exactly():
    bard = BuiltCharacter("bard", 4).pick("arts", "countersong", "dirge-of-doom")
    for move, left in (("move", 6), ("move@2", 4), ("move@3", 2)):
        arts = sorted(bard.pick(move, "bardic-expertise").available("arts"))
        assert len(arts) == left
        bard.pick("arts", *arts[:2])
    assert len({held.feature.id for held in bard.resolution.held if held.pool.id == "bard.arts"}) == 8
    assert "3 times" in bard.reason("move@4", "bardic-expertise")


def test_two_takes_of_worldly_borrow_separate_moves():
    bard = BuiltCharacter("bard", 2).pick("move", "worldly").pick("worldly/move", "barkskin")
    bard.pick("move@2", "worldly")
    assert bard.offer("worldly/move").open
    assert bard.reason("worldly/move", "barkskin") == "You already have this."
    assert {"barkskin", "ambush"} <= set(ids(bard.pick("worldly/move", "ambush").sheet().moves))


def test_bardic_lore_offers_cha_for_int_on_spout_lore():
    [effect] = effects("bard.bardic-lore", "roll")
    assert (effect.moves, effect.stat, effect.instead_of) == (("woa.spout-lore",), "CHA", "INT")
    assert effect.ask


@pytest.mark.parametrize("playbook", ["cleric", "wizard"])
def test_a_caster_starts_with_two_spells_and_learns_one_at_3_5_7_and_9(playbook):
    offers = BuiltCharacter(playbook, 10).resolution.offers.values()
    spells = [each for each in offers if each.owner and each.owner.feature.roll and each.kind == "pick"]
    assert [(each.level, each.max) for each in spells] == [(1, 2), (3, 1), (5, 1), (7, 1), (9, 1)]


def test_divine_agent_asks_for_a_name_and_five_domains():
    offers = BuiltCharacter("cleric").held("divine-agent").offers
    required = [offer.choice.id for offer in offers if offer.kind == "write" and offer.open]
    assert required == ["name", "controls", "represents", "worshippers", "enemies", "demands"]


def test_divine_agent_takes_at_least_two_precepts_and_one_impulse():
    cleric = BuiltCharacter("cleric")
    with pytest.raises(RuleError, match="at least 2, not 1"):
        cleric.pick("precepts", "precept-zeal")
    with pytest.raises(RuleError, match="at least 1, not 0"):
        cleric.pick("impulses")
    assert len(cleric.pick("precepts", *cleric.available("precepts")).offer("precepts").taken) == 12


def test_totemists_two_upgrades_are_one_effect_so_they_cannot_chain():
    [effect] = effects("druid.totemist", "roll")
    assert (effect.moves, effect.upgrade) == (("druid.shapeshifter",), ("6-", "7-9"))


@pytest.mark.parametrize(("on_the_ground", "armour"), [(True, 2), (False, 1)])
def test_barkskin_stands_in_for_worn_armour_while_the_player_says_so(on_the_ground, armour):
    druid = BuiltCharacter("druid").pick("defences", "gear-hide").pick("move", "barkskin")
    sheet = druid.sheet(switches={"druid.barkskin": on_the_ground})
    assert sheet.armour.value == armour
    assert [(switch.name, switch.on) for switch in sheet.switches] == [("Barkskin", on_the_ground)]


def test_balance_is_a_counter_that_camp_resets():
    [counter] = effects("druid.balance", "counter")
    assert (counter.name, counter.max, counter.resets_at_camp) == ("Balance", None, True)


def test_the_signature_weapon_is_built_from_a_range_and_two_enhancements():
    fighter = (
        BuiltCharacter("fighter")
        .pick("range", "range-close")
        .pick("enhancements", "grisly", "sharp-or-spiked")
    )
    weapon = fighter.item("Signature Weapon")
    assert set(weapon.tags) == {"close", "+1 damage", "vicious", "2-piercing"}
    assert (weapon.weight.value, weapon.numbers.damage, weapon.numbers.piercing) == (2, 1, 2)
    assert weapon.state.equipped


def test_the_signature_weapon_goes_by_its_name():
    fighter = BuiltCharacter("fighter").answer("signature-weapon/name", "Thorn").pick("range", "range-hand")
    assert fighter.item("Signature Weapon").name.startswith("Thorn")


def test_versatile_picks_a_second_range():
    fighter = BuiltCharacter("fighter").pick("range", "range-close").pick("enhancements", "versatile", "huge")
    assert fighter.available("versatile/range") == {"range-hand", "range-reach", "range-near"}
    weapon = fighter.pick("versatile/range", "range-reach").item("Signature Weapon")
    assert set(weapon.tags) == {"close", "reach", "messy", "forceful"}


def test_improved_weapon_changes_the_weapon_already_carried():
    fighter = BuiltCharacter("fighter", 2)
    carried = fighter.sheet().play.items
    sheet = fighter.pick("move@2", "improved-weapon").pick("enhancement", "well-crafted").sheet(items=carried)
    assert [each.weight.value for each in sheet.items if each.name == "Signature Weapon"] == [1]


def test_bane_asks_what_it_kills():
    fighter = BuiltCharacter("fighter", 6).pick("move@6", "magic-weapon").pick("power", "bane")
    assert fighter.offer("bane/foe").open
    bane = fighter.answer("bane/foe", "trolls").held("bane")
    assert "trolls" in bane.filled(bane.feature.text)


def test_ironclad_makes_armour_and_shields_weightless_and_nothing_else():
    gear = (
        item("Plate", "3 armour", "worn", weight=4, equipped=False),
        item("Tower Shield", "deflecting", "clumsy", weight=3),
        item("Axe", "close", weight=1),
    )
    assert BuiltCharacter("fighter").sheet(items=gear).carried.value == 8
    assert BuiltCharacter("fighter").pick("move", "ironclad").sheet(items=gear).carried.value == 1


def test_twisted_firestarter_replaces_zuko_style():
    immolator = BuiltCharacter("immolator", 6)
    assert immolator.reason("move@6", "twisted-firestarter") == "Needs Zuko Style."
    moves = ids(immolator.pick("move", "zuko-style").pick("move@6", "twisted-firestarter").sheet().moves)
    assert "twisted-firestarter" in moves and "zuko-style" not in moves


def test_firebrands_tags_are_chosen_at_each_casting_and_not_in_the_build():
    firebrand = feature("immolator.firebrand")
    assert firebrand.options and not firebrand.choices
    assert effects(firebrand.id, "tag") == effects(firebrand.id, "item") == []


def test_impartial_judge_offers_wis_for_cha_on_every_paladin_move():
    [effect] = [each for each in effects("paladin.impartial-judge", "roll") if each.playbook_moves]
    assert (effect.stat, effect.instead_of, effect.ask) == ("WIS", "CHA", "")


def test_extra_trick_picks_another_roguish_talent():
    thief = BuiltCharacter("thief").pick("talent", "lurker").pick("move", "extra-trick")
    assert thief.available("extra-trick/talent") == {"scoundrel", "wall-walker", "mercurial"}


def test_a_poisoner_starts_with_one_recipe_and_learns_more_in_play():
    thief = BuiltCharacter("thief").pick("move", "poisoner").pick("recipe", "bloodweed")
    thief.gain("thief.goldenroot").gain_own("recipe", "Widow's Kiss")
    assert {each.name for each in thief.sheet().recipes} == {"Bloodweed", "Goldenroot", "Widow's Kiss"}


def test_greater_spell_marks_one_known_spell():
    wizard = BuiltCharacter("wizard").pick("spells", "sleep", "fireball").pick("move", "greater-spell")
    assert wizard.available("greater-spell/spell") == {"sleep", "fireball"}
    spells = wizard.pick("greater-spell/spell", "sleep").sheet().spells
    assert {spell.name: spell.greater for spell in spells} == {"Sleep": True, "Fireball": False}


def test_the_table_writes_the_greater_benefit_of_darkness():
    wizard = BuiltCharacter("wizard").pick("spells", "sleep", "darkness").pick("move", "greater-spell")
    wizard.pick("greater-spell/spell", "darkness").answer("darkness/greater", "You see through it.")
    assert wizard.held("darkness").own_greater == "You see through it."
