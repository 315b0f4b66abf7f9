import pytest

from tests.support.freebooters import SCORES, draft, freebooter, level_up_freebooter
from tests.support.play import hurt


def test_the_game_lists_its_classes_and_moves(owner):
    names = {each["name"] for each in owner.get("/playbooks?game=freebooters").json()}
    assert names == {"Fighter", "Thief", "Cleric", "Magic-User"}
    assert len(owner.get("/games/freebooters/moves").json()) == 34
    assert len(owner.get("/playbooks").json()) == 10


def test_a_freebooter_has_scores_and_a_stash(hero):
    sheet = hero.sheet
    assert (sheet["game"], sheet["scores"], sheet["full_scores"]) == ("freebooters", SCORES, SCORES)
    assert sheet["stats"] == {"STR": 1, "DEX": 0, "CON": 2, "INT": -1, "WIS": 0, "CHA": 1, "LUC": 0}
    assert (sheet["hp"]["max"], sheet["coins"], sheet["xp_to_level"]) == (10, 5, 15)
    assert (sheet["damage"], sheet["armour"]["value"], sheet["load"]["max"]) == ("1d8", 2, 9)
    assert sheet["stash"] == {"silver": 0, "boxes": 0}


def test_the_other_games_sheet_gains_no_fields(fighter):
    assert not {"scores", "full_scores", "stash"} & fighter.sheet.keys()


@pytest.mark.parametrize("scores", [SCORES | {"STR": 2}, SCORES | {"LUC": 19}, {"STR": 10}])
def test_each_score_is_from_3_to_18(owner, scores):
    assert "from 3 to 18" in owner.draft("freebooters-thief").refused("answer", choice="stats", value=scores)


@pytest.mark.parametrize("value", ["0", "7", "six", "٣", ["1"]])
def test_a_hit_die_shows_only_its_faces(owner, value):
    assert "from 1 to 6" in draft(owner, "thief").refused("answer", choice="hp", value=value)


def test_hp_is_at_least_1_and_silver_at_least_0(owner):
    hero = draft(owner, CON=3, LUC=3)
    hero.do("answer", choice="hp", value="2")
    hero.do("answer", choice=hero.choice("rolled-coins")["id"], value="1")
    sheet = hero.do("make_ready")["sheet"]
    assert (sheet["hp"]["max"], sheet["coins"]) == (1, 0)


def test_finishing_rolls_the_dice_that_were_left(owner):
    hero = draft(owner, "cleric", LUC=18)
    while choice := next((each for each in hero.sheet["choices"] if each["open"]), None):
        hero.do("fill", choice=choice["id"])
    assert hero.choice("hp")["answer"] is None
    sheet = hero.do("confirm")["sheet"]
    assert sheet["hp"]["max"] == int(hero.choice("hp")["answer"]) + 2
    assert sheet["coins"] == int(hero.choice("rolled-coins")["answer"]) + 3


def test_correcting_the_silver_roll_corrects_the_purse(hero):
    assert hero.do("revise", choice=hero.choice("rolled-coins")["id"], value="9")["sheet"]["coins"] == 9


def test_one_click_rolls_a_whole_character(owner):
    response = owner.browser.post("/characters/new/", {"game": "freebooters", "playbook": "", "level": 1})
    sheet = owner.get(response["Location"].rstrip("/")).json()
    assert (sheet["game"], sheet["status"], len(sheet["scores"])) == ("freebooters", "active", 7)
    assert "Class moves are not in our sources" in owner.browser.get(response["Location"]).text


def test_an_even_level_raises_a_score_and_adds_a_hit_die(hero):
    hurt(hero, 4)
    hero.do("adjust", field="xp", by=2)
    hero.do("adjust_score", stat="LUC", by=-3)
    sheet = level_up_freebooter(hero, "STR", die=4)
    assert (sheet["level"], sheet["xp"], sheet["xp_to_level"]) == (2, 2, 20)
    assert (sheet["scores"]["STR"], sheet["scores"]["LUC"], sheet["hp"]["max"]) == (14, 8, 16)


def test_an_odd_level_adds_a_written_move_and_no_hp(hero):
    level_up_freebooter(hero, "STR", die=1)
    sheet = level_up_freebooter(hero)
    assert ([move["name"] for move in sheet["moves"]], sheet["hp"]["max"]) == (["Bend Iron"], 13)
    assert sheet["scores"]["LUC"] == 10


def test_a_script_names_an_advanced_move_as_it_would_answer_any_write(hero):
    level_up_freebooter(hero, "STR")
    hero.do("adjust", field="xp", by=20)
    assert [(each["kind"], each["open"]) for each in hero.do("begin_level_up")["sheet"]["choices"]] == [
        ("write", True)
    ]
    hero.do("answer", choice="move@3", value="Cleeve")
    assert hero.do("answer", choice="move@3", value="Cleave")["sheet"]["choices"][0]["answer"] == "Cleave"
    assert [move["name"] for move in hero.do("confirm")["sheet"]["moves"]] == ["Cleave"]


def test_a_rise_in_con_counts_for_that_die_and_no_earlier_one(owner):
    assert level_up_freebooter(freebooter(owner, CON=12), "CON", die=5)["hp"]["max"] == 8 + 6


def test_a_level_gives_at_least_1_hp(owner):
    assert level_up_freebooter(freebooter(owner, CON=3), "STR", die=1)["hp"]["max"] == 5 + 1


def test_a_score_stops_at_18(owner):
    hero = freebooter(owner, STR=18)
    hero.do("adjust", field="xp", by=15)
    hero.do("begin_level_up")
    strength = hero.choice("stat@2")["options"][0]
    assert not strength["available"] and "already 18" in strength["reason"]


def test_a_level_needs_its_xp(hero):
    hero.do("adjust", field="xp", by=14)
    assert "costs 15 XP" in hero.refused("begin_level_up")


def test_the_last_level_says_so(owner):
    hero = owner.draft("freebooters-thief")
    hero.do("make_ready", level=20)
    hero.do("adjust", field="xp", by=200)
    assert "level 20" in hero.refused("begin_level_up")
