import pytest

from sheets.characters.commands import undo
from tests.support.play import history


def gems(*heroes):
    return [sum(each["quantity"] for each in hero.sheet["items"] if each["name"] == "Gem") for hero in heroes]


def give(giver, receiver, **fields):
    return giver.do("give", to=receiver.id, item=giver.named("items", "Gem")["id"], **fields)["change"]


@pytest.fixture(autouse=True)
def found(ada):
    return ada.do("add_item", name="Gem", quantity=3)["change"]


def test_a_gift_moves_and_both_histories_say_so(ada, bo):
    coins = [ada.sheet["coins"] - 5, bo.sheet["coins"] + 5]
    give(ada, bo, quantity=2, coins=5)
    assert (gems(ada, bo), [ada.sheet["coins"], bo.sheet["coins"]]) == ([1, 2], coins)
    assert history(bo)[0]["summary"] == "Received 2 × Gem and 5 coins from Ada"
    assert history(bo)[0]["by"] == "Ada's player"


def test_you_give_only_what_you_have_and_only_within_the_party(ada, bo, stranger):
    item = ada.named("items", "Gem")["id"]
    for fields in ({}, {"item": item, "quantity": 4}, {"item": item, "coins": 9999}, {"coins": -1}):
        ada.refused("give", to=bo.id, **fields)
    for to in (ada.id, stranger.draft().id, "nobody"):
        ada.refused("give", to=to, coins=1)
    assert gems(bo) == [0]


def test_a_retried_gift_is_given_once_even_after_an_undo(ada, bo):
    body = {"command": "give", "to": bo.id, "item": ada.named("items", "Gem")["id"], "quantity": 1}

    def send():
        return ada.visitor.post(f"/characters/{ada.id}/commands", body, **{"Idempotency-Key": "k"}).json()

    assert send()["change"] == send()["change"] and gems(ada, bo) == [2, 1]
    ada.do("undo", change=send()["change"])
    send()
    assert gems(ada, bo) == [3, 0]


def test_undo_and_redo_move_a_gift_back_and_forth(ada, bo):
    give(ada, bo)
    for hero, held in ((ada, [3, 0]), (bo, [0, 3]), (bo, [3, 0]), (ada, [0, 3])):
        hero.do("undo", change=history(hero)[0]["id"])
        assert gems(ada, bo) == held


def test_a_gift_is_not_undone_once_from_each_side(ada, bo):
    ada.do("undo", change=give(ada, bo))
    bo.refused("undo", 409, change=history(bo)[1]["id"])


def test_a_gift_that_was_passed_on_comes_back_only_in_order(ada, bo):
    first, second = give(ada, bo), give(bo, ada, quantity=1)
    ada.refused("undo", 409, change=first)
    bo.do("undo", change=second)
    ada.do("undo", change=first)
    assert gems(ada, bo) == [3, 0]
    bo.refused("undo", 409, change=history(bo)[1]["id"])


def test_a_gift_passed_on_too_long_ago_to_find_is_still_not_undone(ada, bo, monkeypatch):
    monkeypatch.setattr(undo, "_SEARCHED_CHANGES", 1)
    first, _ = give(ada, bo), give(bo, ada)
    for hero in (ada, bo):
        hero.do("adjust", field="xp", by=1)
    ada.refused("undo", 409, change=first)


def test_spent_coins_are_neither_taken_back_nor_given_again(ada, bo):
    gift = ada.do("give", to=bo.id, coins=5)["change"]
    spent = bo.do("adjust", field="coins", by=-bo.sheet["coins"])["change"]
    ada.refused("undo", 409, change=gift)
    bo.do("undo", change=spent)
    undone = ada.do("undo", change=gift)["change"]
    ada.do("adjust", field="coins", by=-ada.sheet["coins"])
    ada.refused("undo", 409, change=undone)


def test_a_gift_stays_with_someone_who_has_left(ada, bo):
    gift = give(ada, bo)
    bo.do("leave")
    ada.refused("undo", 409, change=gift)


def test_a_purchase_that_was_given_away_is_not_refunded(ada, bo):
    ware = next(each for each in ada.visitor.get("/games/woa/equipment").json() if each["name"] == "Dagger")
    bought = ada.do("buy", ware=ware["id"])["change"]
    gift = ada.do("give", to=bo.id, item=ada.named("items", "Dagger")["id"])["change"]
    assert "Gave Dagger" in ada.refused("undo", 409, change=bought)
    ada.do("undo", change=gift)
    ada.do("undo", change=bought)
