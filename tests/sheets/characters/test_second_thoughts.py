"""Choosing an option again brings back its answers and state, and nothing is granted twice."""

from random import Random

import pytest

from rules.choices import options
from rules.grants import grants
from rules.library import all_builtin
from rules.random_answers import fill as fill_at_random
from rules.resolve import resolve
from sheets.characters import builds, granting
from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.choices import Revise
from sheets.characters.loading import LoadedCharacter
from sheets.models import Grant, Item, Pick
from tests.support.checks import names
from tests.support.clients import CharacterClient, Visitor
from tests.support.freebooters import freebooter
from tests.support.homebrew import carried_away
from tests.support.play import add, begin_level_up, level_up
from tests.support.server import CHECKOUT
from tests.support.transfer import anonymous, imported

PLAYBOOKS = [playbook.id for library in all_builtin() for playbook in library.offered]


def revise(hero, choice, *picked):
    return hero.pick(choice, *picked, command="revise")["sheet"]


def quantity(hero, name):
    return sum(item["quantity"] for item in hero.sheet["items"] if item["name"] == name)


def duplicated(hero):
    return CharacterClient(hero.visitor, hero.do("duplicate")["created"])


@pytest.fixture
def ranger(owner):
    """With a companion that is hurt, has lost Loyalty, and wears barding."""
    hero = owner.hero("ranger", move="Animal Companion", armaments="Hunter's Bow and Bundle of Arrows")
    companion, barding = hero.sheet["followers"][0]["id"], add(hero, "Barding", tags=["1 armour"])
    hero.do("adjust_follower", follower=companion, field="hp", by=-2)
    hero.do("adjust_follower", follower=companion, field="loyalty", by=-1)
    hero.do("hand_item", item=barding, to=companion)
    hero.do("equip", item=barding, equipped=True)
    return hero


@pytest.fixture
def potion(fighter):
    revise(fighter, "supplies", "Healing Potion", "22 Coins")
    return fighter.named("items", "Healing Potion")["id"]


def without_potion(hero):
    return revise(hero, "supplies", "Shield", "22 Coins")


def with_potion(hero):
    return revise(hero, "supplies", "Healing Potion", "22 Coins")


def state_of(loaded):
    return loaded.sheet.play, loaded.character.coins, [held.key for held in loaded.working.held]


@pytest.mark.parametrize("playbook", PLAYBOOKS)
def test_any_option_swapped_away_and_back_leaves_the_sheet_as_it_was(owner, playbook):
    """Each option that asks or grants something is taken, answered and worn, and then swapped."""
    made = owner.post("/characters", {"playbook": playbook}).json()
    hero = CharacterClient(owner, made["id"])
    hero.do("make_ready", level=3, seed=1)
    swapped = 0
    for key, offer in LoadedCharacter(hero.row).working.offers.items():
        loaded = LoadedCharacter(hero.row)
        allowed = [
            view.feature for view in options(loaded.working, loaded.working.offers[key]) if not view.reason
        ]
        for feature in allowed if offer.level < 3 else ():
            if not (feature.choices or feature.effects or feature.id in offer.answer.options):
                continue
            others = [each.id for each in allowed if each is not feature][:1]
            swap_in_memory(loaded, key, [feature.id], fill=True)
            wear_out(loaded)
            before = state_of(loaded)
            swap_in_memory(loaded, key, others)
            swap_in_memory(loaded, key, [feature.id])
            assert state_of(loaded) == before, (key, feature.id)
            assert {each.key for each in loaded.rows(Grant) if not each.dormant} == set(
                grants(resolve(loaded.library, loaded.build))
            )
            swapped += 1
    assert swapped >= 10


def swap_in_memory(loaded, key, value, fill=False):
    change_set = ChangeSet(loaded.character.owner, loaded)
    Revise(choice=key, value=value, partial=True, waive=True).apply(loaded, change_set)
    if fill:
        under = lambda offer: offer.key.startswith(f"{key}/")  # noqa: E731
        builds.store_build(loaded, fill_at_random(loaded.library, loaded.build, Random(1), under))


def wear_out(loaded):
    """Spends a coin and a use of everything, and doubles what has no uses."""
    loaded.character.coins = max(0, loaded.character.coins - 1)
    for item in loaded.rows(Item):
        if item.uses:
            item.used = 1
        else:
            item.quantity = min(9, item.quantity * 2)
    loaded.refresh()


def test_a_companion_comes_back_as_it_was_left(ranger):
    before = ranger.sheet
    away = revise(ranger, "move", "Strider")
    assert (away["followers"], away["problems"], away["armour"]) == ([], [], before["armour"])
    assert "Barding" in names(ranger, "items")
    assert revise(ranger, "move", "Animal Companion") == before


def test_a_sizes_benefits_come_back(ranger):
    before, size = ranger.sheet, ranger.choice("/size")
    other = next(each["id"] for each in size["options"] if each["id"] not in size["answer"])
    assert ranger.do("revise", choice=size["id"], value=[other])["sheet"]["choices"]
    assert ranger.do("revise", choice=size["id"], value=size["answer"])["sheet"] == before


def test_a_companion_follows_its_move_to_another_level(ranger):
    before = ranger.sheet["followers"]
    revise(ranger, "move", "Strider")
    level_up(ranger)
    assert revise(ranger, "move@2", "Animal Companion")["followers"] == before


def test_a_companion_that_was_parted_with_stays_away(ranger):
    ranger.do("remove_follower", follower=ranger.sheet["followers"][0]["id"])
    revise(ranger, "move", "Strider")
    assert revise(ranger, "move", "Animal Companion")["followers"] == []


@pytest.mark.parametrize("copied", [duplicated, carried_away])
def test_what_lies_dormant_goes_with_a_copy(ranger, copied):
    before = anonymous(ranger.sheet)
    revise(ranger, "move", "Strider")
    revise(ranger, "armaments", "Short Sword and Dagger")
    copy = copied(ranger)
    assert copy.sheet["followers"] == [] and "Hunter's Bow" not in names(copy, "items")
    revise(copy, "move", "Animal Companion")
    after = anonymous(revise(copy, "armaments", "Hunter's Bow and Bundle of Arrows"))
    assert (after["followers"], after["items"]) == (before["followers"], before["items"])


def test_a_forgotten_move_is_gained_again_with_its_companion(fighter):
    fighter.do("gain", feature="ranger.animal-companion")
    before = fighter.do("fill", seed=1)["sheet"]["followers"]
    fighter.do("forget", choice=fighter.choice("/size")["id"].partition("/ranger.")[0])
    assert fighter.do("gain", feature="ranger.animal-companion")["sheet"]["followers"] == before


def test_a_borrowed_moves_later_picks_come_back(owner):
    wizard = owner.hero("wizard", level=5, move="Magical Dabbler", **{"dabbler/move": "Invocation"})
    before = wizard.sheet
    assert len(wizard.do("revise", choice="move", value=[], partial=True)["sheet"]["spells"]) < len(
        before["spells"]
    )
    assert revise(wizard, "move", "Magical Dabbler") == before


def test_a_draft_that_returns_to_a_playbook_finds_its_answers(owner):
    draft = owner.draft("ranger")
    ranger = draft.do("fill", seed=1)["sheet"]
    draft.do("change_playbook", playbook="bard")
    bard = draft.do("fill", seed=1)["sheet"]
    assert draft.do("change_playbook", playbook="ranger")["sheet"] == ranger
    assert draft.do("change_playbook", playbook="bard")["sheet"] == bard


def test_a_cancelled_level_up_can_keep_its_answers(fighter):
    begin_level_up(fighter)
    filled = fighter.do("fill", seed=1)["sheet"]
    assert fighter.do("cancel_level_up", keep=True)["sheet"]["problems"] == []
    assert fighter.do("begin_level_up")["sheet"] == filled


def test_only_the_granted_potion_of_four_is_taken_back(fighter, potion):
    fighter.do("adjust_item", item=potion, by=3)
    without_potion(fighter)
    assert quantity(fighter, "Healing Potion") == 3
    with_potion(fighter)
    assert quantity(fighter, "Healing Potion") == 4


def test_the_granted_potion_returns_to_a_copy_that_dropped_the_others(fighter, potion):
    fighter.do("adjust_item", item=potion, by=3)
    without_potion(fighter)
    fighter.do("drop_item", item=potion)
    copy = carried_away(fighter)
    with_potion(copy)
    assert quantity(copy, "Healing Potion") == 1


def test_a_renamed_bow_stays_and_is_not_granted_again(ranger):
    ranger.do("edit_item", item=ranger.named("items", "Bow")["id"], name="Heartseeker")
    before = ranger.sheet
    revise(ranger, "armaments", "Short Sword and Dagger")
    assert "Heartseeker" in names(ranger, "items") and "Bundle of Arrows" not in names(ranger, "items")
    assert revise(ranger, "armaments", "Hunter's Bow and Bundle of Arrows") == before


@pytest.mark.parametrize("command", ["use_item", "drop_item", "give"])
def test_a_potion_that_is_gone_is_not_granted_again(fighter, potion, campaign, command):
    campaign.seat(fighter)
    fields = {"to": campaign.seat(Visitor().hero("wizard")).id} if command == "give" else {}
    fighter.do(command, item=potion, **fields)
    without_potion(fighter)
    for hero in (carried_away(fighter), fighter):
        with_potion(hero)
        assert quantity(hero, "Healing Potion") == 0


def test_spent_coins_are_not_granted_again(fighter):
    fighter.do("adjust", field="coins", by=-20)
    assert revise(fighter, "supplies", "Shield", "Healing Potion")["coins"] == 0
    assert with_potion(fighter)["coins"] == 2


def test_what_lies_dormant_is_bounded_and_the_newest_is_kept(ranger, monkeypatch):
    monkeypatch.setattr(builds, "MAX_DORMANT_ANSWERS", 2)
    monkeypatch.setattr(granting, "MAX_DORMANT_GRANTS", 2)
    before = revise(ranger, "move", "Strider")["items"]
    revise(ranger, "armaments", "Short Sword and Dagger")
    loaded = LoadedCharacter(ranger.row)
    assert sum(pick.choice not in loaded.working.offers for pick in loaded.rows(Pick)) == 2
    assert sum(grant.dormant for grant in loaded.rows(Grant)) == 2
    after = revise(ranger, "armaments", "Hunter's Bow and Bundle of Arrows")["items"]
    assert [item["id"] for item in after] == [item["id"] for item in before]


def test_a_corrected_roll_for_coins_pays_only_the_difference(owner):
    hero = freebooter(owner)
    choice = hero.choice("rolled-coins")["id"]
    hero.do("revise", choice=choice, value="6")
    hero.do("adjust", field="coins", by=-hero.sheet["coins"])
    purses = [hero.do("revise", choice=choice, value=total)["sheet"]["coins"] for total in ("8", "4", "8")]
    assert purses == [2, 0, 2]


def test_undoing_an_old_swap_that_was_since_reversed_mints_nothing(fighter, potion):
    swaps = [
        fighter.pick("supplies", "Healing Potion", other, command="revise")["change"]
        for other in ("Shield", "22 Coins", "Shield", "22 Coins")
    ]
    before = fighter.sheet
    fighter.send("undo", change=swaps[2])
    assert fighter.sheet == before


def test_a_released_characters_gear_is_taken_back_and_returned(owner):
    reply = imported(owner, (CHECKOUT / "tests/fixtures/export-1.json").read_bytes())
    hero = CharacterClient(owner, reply["characters"][0]["id"])
    before, weapon = hero.sheet, hero.choice("gear/weapon")
    other = next(each["id"] for each in weapon["options"] if each["id"] not in weapon["answer"])
    away = hero.do("revise", choice=weapon["id"], value=[other])["sheet"]
    assert len(away["items"]) == len(before["items"]) and away["items"] != before["items"]
    assert hero.do("revise", choice=weapon["id"], value=weapon["answer"])["sheet"] == before
