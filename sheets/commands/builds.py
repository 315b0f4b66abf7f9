"""Stores a changed build, and hands over or takes back what it grants."""

from rules.build import MAX_KEY, Build
from rules.grants import Granted, grants
from rules.play import FollowerState, ItemState
from rules.resolve import resolve
from sheets.errors import Refusal
from sheets.folio import Folio
from sheets.models import Follower, Grant, Item, Pick
from sheets.models.character import MAX_COINS
from sheets.stored import NAME


def store_build(folio: Folio, build: Build) -> None:
    """Answers to choices that are no longer asked are removed."""
    character = folio.character
    resolution = resolve(folio.library, build.at_level(character.level + character.levelling))
    asked = resolution.offers
    if any(len(key) > MAX_KEY for key in asked):
        raise Refusal("Those choices are nested too deeply to be saved.", "too_many")
    used = {build.playbook, *(held.playbook.id for held in resolution.held if held.playbook)}
    character.pins = {playbook: revision for playbook, revision in folio.pins.items() if playbook in used}
    answers = {key: answer for key, answer in build.answers if key in asked}
    character.name = answers.pop(NAME).text
    for pick in folio.rows(Pick):
        if pick.choice in answers:
            pick.answer = answers.pop(pick.choice)
        else:
            pick.removed = True
    for key, answer in answers.items():
        folio.add(Pick(choice=key)).answer = answer
    settle_grants(folio)


def settle_grants(folio: Folio) -> None:
    folio.refresh(build=True)
    character = folio.character
    due = {} if character.is_draft else grants(resolve(folio.library, folio.build))
    for grant in folio.rows(Grant):
        if due.pop(grant.key, None) is None:
            _take_back(folio, grant)
    for key, gift in due.items():
        _hand_over(folio, key, gift)
    character.coins = min(character.coins, MAX_COINS)


def _hand_over(folio: Folio, key: str, gift: Granted) -> None:
    grant = folio.add(Grant(key=key))
    if isinstance(gift, ItemState):
        grant.item = folio.add(Item.from_state(gift))
    elif isinstance(gift, FollowerState):
        grant.follower = folio.add(Follower.from_state(gift))
    else:
        grant.coins = gift
        folio.character.coins += gift


def _take_back(folio: Folio, grant: Grant) -> None:
    grant.removed = True
    folio.character.coins = max(0, folio.character.coins - grant.coins)
    for row in (*folio.rows(Item), *folio.rows(Follower)):
        row.removed = row.id in (grant.item_id, grant.follower_id)
    for item in folio.rows(Item):
        if grant.follower_id and item.carrier_id == grant.follower_id:
            item.carrier_id, item.equipped = None, False
