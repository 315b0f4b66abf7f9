import pytest

from tests.support.freebooters import freebooter
from tests.support.play import MISS, add, counter, hire, hp, hurt, parts, roll, take


def test_burning_luck_can_turn_a_miss_and_takes_back_the_xp(hero):
    made = roll(hero, "Perceive", [3, 3])
    assert hero.sheet["xp"] == 1
    reply = hero.do("burn_luck", roll=made["id"], by=1)
    assert (reply["roll"]["total"], reply["roll"]["tier"], counter(hero, "Perceive")) == (7, "7-9", 1)
    assert (reply["sheet"]["xp"], reply["sheet"]["scores"]["LUC"], reply["sheet"]["full_scores"]["LUC"]) == (
        0,
        9,
        10,
    )


def test_burning_luck_downwards_earns_the_xp_and_the_modifier_follows(hero):
    made = roll(hero, "Perceive", [4, 4])
    hero.do("burn_luck", roll=made["id"], by=-1)
    sheet = hero.do("burn_luck", roll=made["id"], by=-1)["sheet"]
    assert (sheet["xp"], sheet["stats"]["LUC"], counter(hero, "Perceive")) == (1, -1, 0)


@pytest.mark.parametrize(
    ("move", "stat"), [("Get Lucky", ""), ("Make a Saving Throw", "LUC"), ("Bite the Dust", "")]
)
def test_luck_is_not_burned_on_a_luck_roll(hero, move, stat):
    assert "+LUC" in hero.refused("burn_luck", roll=roll(hero, move, MISS, stat=stat)["id"], by=1)


def test_luck_can_be_burned_on_damage(hero):
    made = hero.do("roll_damage", dice=[8])["roll"]
    assert hero.do("burn_luck", roll=made["id"], by=1)["roll"]["total"] == 9


def test_luck_moves_a_roll_by_one_and_runs_out(hero):
    made = roll(hero, "Perceive", MISS)
    hero.refused("burn_luck", roll=made["id"], by=0)
    hero.refused("burn_luck", roll=made["id"], by=2)
    hero.do("adjust_score", stat="LUC", by=-20)
    assert "no Luck left" in hero.refused("burn_luck", roll=made["id"], by=1)


def test_get_lucky_marks_no_xp(hero):
    assert (roll(hero, "Get Lucky", MISS)["tier"], hero.sheet["xp"]) == ("6-", 0)


def test_leading_the_retreat_burns_charisma_before_the_roll(hero):
    reply = hero.do("roll", move="Lead the Retreat", dice=[5, 5])
    assert (parts(reply["roll"]), reply["sheet"]["scores"]["CHA"]) == ({"CHA": 0}, 12)
    assert [(each["kind"], each["value"]) for each in reply["sheet"]["modifiers"]] == [("ongoing", 1)]
    assert hero.do("undo", change=reply["change"])["sheet"]["scores"]["CHA"] == 13


@pytest.mark.parametrize(
    ("weight", "codes"),
    [(3, []), (4, ["overloaded"]), (12, ["overloaded"]), (13, ["overloaded", "overburdened"])],
)
def test_shoulder_burden_has_two_tiers(hero, weight, codes):
    add(hero, "Anvil", weight=weight)
    assert [each["code"] for each in hero.sheet["problems"]] == codes
    assert roll(hero, "Perceive", [4, 4])["total"] == (7 if codes else 8)


def test_damage_is_the_die_of_the_weapon(hero):
    axe = add(hero, "Great Axe", tags=["d10", "1 pierce"], equipped=True)
    assert hero.sheet["damage"] == "1d10"
    made = hero.do("roll_damage", dice=[10])["roll"]
    assert (made["total"], made["flags"]) == (10, ["1-piercing"])
    assert "d8 cannot show 10" in hero.refused(
        "roll_damage", weapon=hero.named("items", "Favored")["id"], dice=[10]
    )
    assert hero.do("equip", item=axe, equipped=False)["sheet"]["damage"] == "1d8"


def test_a_graze_keeps_the_lower_of_two_rolls(hero):
    assert hero.do("roll_damage", worst=True, dice=[7, 2])["roll"]["total"] == 2


def test_a_follower_helps_with_their_own_die(hero):
    helper = hire(hero, danger="champion")
    assert hero.do("roll_damage", helpers=[helper], dice=[3, 10])["roll"]["total"] == 10


def test_a_precise_weapon_does_not_stop_a_fight_with_strength(hero):
    knife = add(hero, "Knife", tags="1d4, precise, hand")
    assert parts(roll(hero, "Fight", MISS, weapon=knife)) == {"STR": 1}
    assert parts(roll(hero, "Fight", MISS, weapon=knife, stat="DEX")) == {"DEX": 0}


def battered(hero):
    hurt(hero, 5)
    for stat in ("STR", "DEX", "LUC"):
        hero.do("adjust_score", stat=stat, by=-2)
    return hero


def state(sheet):
    return sheet["hp"]["current"], *(sheet["scores"][stat] for stat in ("STR", "DEX", "LUC"))


@pytest.mark.parametrize(("spread", "after"), [({}, (8, 11, 7, 8)), ({"STR": 1, "DEX": 1}, (6, 12, 8, 8))])
def test_camp_heals_1_plus_con_as_the_player_spreads_it(hero, spread, after):
    assert state(battered(hero).do("make_camp", ate=True, restful=True, spread=spread)["sheet"]) == after


def test_camp_heals_at_least_1(owner):
    hero = freebooter(owner, CON=3)
    hurt(hero, 3)
    assert hero.do("make_camp", ate=True, restful=True)["sheet"]["hp"]["current"] == 3


@pytest.mark.parametrize(
    ("spread", "why"),
    [({"LUC": 1}, "never heals Luck"), ({"STR": 2, "hp": 2}, "heals 3"), ({"ELF": 1}, "can go to")],
)
def test_a_bad_spread_is_refused(hero, spread, why):
    assert why in battered(hero).refused("make_camp", ate=True, restful=True, spread=spread)


@pytest.mark.parametrize(
    ("living", "dice", "coins", "after"),
    [
        ("poor", [1], 25, (6, 11, 9, 8)),
        ("modest", [3, 3], 19, (10, 12, 9, 8)),
        ("comfortable", [9, 9, 9], 7, (10, 13, 9, 8)),
    ],
)
def test_recovering_charges_for_the_standard_of_living(hero, living, dice, coins, after):
    battered(hero).do("adjust", field="coins", by=25)
    sheet = hero.do("recover", living=living, dice=dice, spread={"DEX": 2})["sheet"]
    assert (sheet["coins"], state(sheet)) == (coins, after)


def test_recovering_heals_at_least_1_a_die(owner):
    hero = freebooter(owner, CON=3)
    hurt(hero, 4)
    hero.do("adjust", field="coins", by=25)
    assert hero.do("recover", living="comfortable", dice=[1, 1, 1])["sheet"]["hp"]["current"] == 4


def test_recovering_needs_a_living_that_can_be_paid(hero):
    assert "poor, modest or comfortable" in hero.refused("recover")
    assert "11 silver" in hero.refused("recover", living="modest")


def test_biting_the_dust_leaves_1_hp_and_its_consequences(hero):
    hurt(hero, 99)
    made = roll(hero, "Bite the Dust", [4, 4])
    assert (hp(hero), made["outcome"][-1]) == (1, "Choose 3.")
    take(hero, made, "out cold")
    take(hero, made, "grave injury")
    assert "different" in hero.refused("take", option=made["options"][3]["id"], scores=["CON", "con"])
    scores = take(hero, made, "each score", scores=["STR", "CON"])["scores"]
    assert 5 <= scores["STR"] <= 12 and 8 <= scores["CON"] <= 15
    assert hero.do("adjust", field="hp", by=3)["sheet"]["debilities"] == ["unconscious", "maimed"]
    assert hero.do("adjust", field="hp", by=1)["sheet"]["debilities"] == ["maimed"]


def test_a_missed_bite_the_dust_leaves_the_status_to_the_table(hero):
    hurt(hero, 99)
    sheet = hero.do("roll", move="Bite the Dust", dice=MISS)["sheet"]
    assert (sheet["hp"]["current"], sheet["status"]) == (0, "active")


def test_wrapping_up_asks_about_alignment_traits_and_class(hero):
    assert "I beat an enemy worth beating" in hero.visitor.browser.get(f"{hero.url}open/session/").text
    assert hero.do("end_session", drive=True, trait=True, calling=True, questions=[0, 2])["sheet"]["xp"] == 5
    hero.refused("end_session", bonds=True)


def test_each_game_refuses_the_others_moves(hero, fighter):
    for command, fields in {"bolster": {"amount": 1}, "add_bond": {"with": "Avon", "text": "Hi"}}.items():
        assert "Freebooters on the Frontier has no" in hero.refused(command, **fields)
    for command, fields in {
        "bank": {"silver": 1},
        "burn_luck": {"roll": roll(fighter, "Parley", MISS)["id"]},
        "adjust_score": {"stat": "STR", "by": -1},
        "override": {"number": "LUC", "value": 1},
        "recover": {"living": "poor"},
        "sign_up": {},
        "rise": {"follower": hire(fighter)},
    }.items():
        assert "Worlds of Adventure has no" in fighter.refused(command, **fields)
