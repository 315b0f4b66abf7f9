"""Camp, recovery and the end of a session."""

import pytest

from tests.support.play import counter, find, history, hp, hurt


def rations(hero):
    return (hero.named("items", "Rations") or {"uses": 0})["uses"]


def weaken(hero):
    for debility in ("weak", "shaky", "sick"):
        hero.do("set_debility", debility=debility, marked=True)


@pytest.mark.parametrize(
    ("ate", "restful", "left", "healed"), [(True, True, 4, 12), (True, False, 4, 0), (False, True, 5, 0)]
)
def test_camp_heals_half_with_food_and_sleep(fighter, ate, restful, left, healed):
    hurt(fighter, 20)
    fighter.do("make_camp", ate=ate, restful=restful)
    assert (rations(fighter), hp(fighter)) == (left, 4 + healed)


def test_camp_healing_rounds_up_and_stops_at_the_maximum(fighter):
    fighter.do("override", number="hp", value=21)
    hurt(fighter, 20)
    assert [fighter.do("make_camp", ate=True, restful=True)["sheet"]["hp"]["current"] for _ in range(2)] == [
        12,
        21,
    ]


def test_feeding_the_party_opens_the_next_pack(fighter):
    find(fighter, "hardtack")
    fighter.do("make_camp", ate=True, restful=True, rations=7)
    assert (rations(fighter), fighter.named("items", "Hardtack")["uses"]) == (0, 5)


def test_a_meal_from_a_friends_pack_still_heals(fighter):
    fighter.do("drop_item", item=fighter.named("items", "Rations")["id"])
    hurt(fighter, 5)
    fighter.do("make_camp", ate=True, restful=True)
    assert hp(fighter) == 24 and "someone else" in history(fighter)[0]["summary"]


def test_a_druid_heals_without_eating(owner):
    druid = owner.hero("druid", move="Balance")
    hurt(druid, 15)
    druid.do("make_camp", ate=False, restful=True)
    assert hp(druid) == 15


def test_camp_clears_balance_and_keeps_preparation(fighter):
    fighter.do("gain", feature="druid.balance")
    fighter.do("adjust_counter", counter="druid.balance-counter", by=2)
    fighter.do("bolster", amount=3)
    fighter.do("make_camp", ate=False, restful=False)
    assert (counter(fighter, "Balance"), counter(fighter, "Preparation")) == (0, 3)


@pytest.mark.parametrize(
    ("days", "healer", "left"), [(1, False, 3), (5, False, 2), (4, True, 1), (30, False, 0)]
)
def test_recovery_heals_fully_and_clears_debilities_by_the_day(fighter, days, healer, left):
    weaken(fighter)
    hurt(fighter, 23)
    sheet = fighter.do("recover", days=days, healer=healer)["sheet"]
    assert (sheet["hp"]["current"], len(sheet["debilities"])) == (24, left)


def test_the_player_chooses_which_debility_heals(fighter):
    weaken(fighter)
    assert "Rest longer" in fighter.refused("recover", days=3, debilities=["weak", "sick"])
    assert fighter.do("recover", days=3, debilities=["sick"])["sheet"]["debilities"] == ["weak", "shaky"]


@pytest.mark.parametrize("amount", [0, 4])
def test_bolstering_gives_one_to_three(fighter, amount):
    fighter.refused("bolster", amount=amount)


def test_a_session_marks_xp_for_drive_bonds_and_each_yes(fighter):
    assert fighter.do("end_session", drive=True, bonds=True, questions=[0, 2, 2])["sheet"]["xp"] == 4


def test_a_session_has_only_three_questions(fighter):
    fighter.refused("end_session", questions=[0, 1, 2, 3])


def test_a_session_that_earns_a_level_says_so(fighter):
    fighter.do("adjust", field="xp", by=7)
    fighter.do("end_session", drive=True)
    assert "Ready to level up" in history(fighter)[0]["summary"]
