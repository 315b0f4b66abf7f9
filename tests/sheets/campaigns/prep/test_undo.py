import pytest

from sheets.campaigns.prep import loading
from sheets.campaigns.running import GM_COMMANDS
from tests.support.prep import Prepared, hp


def test_every_step_is_undone_and_redone(party, ada, bo, goblin, ogre):
    foes, npc, both = party.field(ogre, 2), party.add("npc"), [ada.id, bo.id]
    steps = {
        "add_prep": {"kind": "place"},
        "set_prep": {"kind": "monster", "id": ogre, "field": "hp", "value": 30},
        "reroll": {"kind": "npc", "id": npc},
        "npc_bond": {"npc": npc, "character": ada.id, "text": "I owe ___."},
        "npc_follows": {"npc": npc, "character": ada.id},
        "add_foes": {"monster": goblin},
        "damage_foes": {"foes": foes, "amount": 9},
        "heal_foes": {"foes": foes, "amount": 2},
        "monster_attack": {"foes": foes, "characters": both, "dice": [1]},
        "incidental_damage": {"severity": "deadly", "characters": both},
        "split_coins": {"coins": 9, "characters": both},
        "remove_foes": {"foes": foes[:1]},
        "remove_prep": {"kind": "monster", "id": ogre},
    }
    assert {name for name, each in GM_COMMANDS.items() if each.is_prep} == {
        *steps,
        "roll_treasure",
        "undo_prep",
    }

    def state(reply):
        sheets = reply["campaign"]["characters"]
        return party.prep, [[each[part] for part in ("hp", "coins", "bonds", "followers")] for each in sheets]

    before = state({"campaign": party.state})
    for command, fields in steps.items():
        done = party.do(command, **fields)
        after, undone = state(done), party.undo(done)
        assert state(undone) == before != after, command
        redone = party.undo(undone)
        assert state(redone) == after and redone["summary"] == f"Redid: {done['summary']}", command
        before = after


def test_an_earlier_blow_is_undone_and_a_later_one_stays(party, ogre):
    foes = party.field(ogre, 1)
    first = party.do("damage_foes", foes=foes, amount=7)
    party.do("damage_foes", foes=foes, amount=4)
    party.undo(first)
    assert party.hp == {"Ogre 1": 14}
    assert "already" in party.refused("undo_prep", status=409, entry=first["entry"])


def test_a_blow_that_its_player_undid_is_not_undone_twice(party, ada, ogre):
    blow = party.do("monster_attack", foes=party.field(ogre, 1), characters=[ada.id])
    ada.do("undo", change=blow["change"])
    assert "already" in party.refused("undo_prep", status=409, entry=blow["entry"]) and hp(ada) == 24


def test_a_character_who_left_is_out_of_reach(party, ada, ogre):
    blow = party.do("monster_attack", foes=party.field(ogre, 1), characters=[ada.id])
    ada.do("leave")
    assert "not in this campaign" in party.refused("undo_prep", entry=blow["entry"])


def test_text_that_has_changed_since_is_kept(party, goblin):
    first = party.set("monster", goblin, "name", "Imp")
    party.set("monster", goblin, "name", "Orc")
    assert "changed since" in party.refused("undo_prep", status=409, entry=first["entry"])


def test_a_run_of_typing_is_one_step(party, goblin):
    party.set("monster", goblin, "name", "Hob", was="Goblin")
    party.undo(party.set("monster", goblin, "name", "Hobgoblin", was="Hob"))
    assert party.one("monster")["name"] == "Goblin"


def test_monsters_that_return_take_free_numbers(party, goblin):
    party.do("damage_foes", foes=party.field(goblin, 2), amount=2)
    cleared = party.do("remove_foes", which="all")
    party.field(goblin, 1)
    party.undo(cleared)
    assert party.hp == {"Goblin 1": 3, "Goblin 2": 2, "Goblin 3": 2}


def test_undoing_a_new_monster_takes_it_off_the_table_until_redone(party):
    made = party.do("add_prep", kind="monster", values={"name": "Rat", "answers": ["horde"]})
    party.field(made["result"]["id"], 1)
    undone = party.undo(made)
    assert party.hp == {}
    party.undo(undone)
    assert party.hp == {"Rat 1": 3}


def test_undo_is_no_way_past_the_limit(party, monkeypatch):
    monkeypatch.setattr(loading, "MAX_OF_A_KIND", 1)
    removed = party.do("remove_prep", kind="npc", id=party.add("npc"))
    party.add("npc")
    assert "at most 1 NPCs" in party.refused("undo_prep", entry=removed["entry"])


@pytest.mark.parametrize("elsewhere", [True, False])
def test_only_this_campaigns_prep_is_undone(party, elsewhere):
    done = Prepared(party.gm).do("add_prep", kind="npc") if elsewhere else party.do("renew_invite")
    assert "not a change" in party.refused("undo_prep", entry=done["entry"])
