"""Stores a changed build, and hands over or takes back what it grants."""

from rules.build import MAX_KEY, Build
from rules.grants import Granted, grants
from rules.play import FollowerState, ItemState
from rules.resolve import resolve
from sheets.characters.loading import NAME, LoadedCharacter
from sheets.common.refusals import Refusal
from sheets.models import Follower, Grant, Item, Pick
from sheets.models.character import MAX_COINS


def store_build(loaded: LoadedCharacter, build: Build) -> None:
    """Answers to choices that are no longer asked are removed."""
    character = loaded.character
    resolution = resolve(loaded.library, build.at_level(character.level + character.levelling))
    asked = resolution.offers
    if any(len(key) > MAX_KEY for key in asked):
        raise Refusal("Those choices are nested too deeply to be saved.", "too_many")
    used = {build.playbook, *(held.playbook.id for held in resolution.held if held.playbook)}
    character.pins = {playbook: revision for playbook, revision in loaded.pins.items() if playbook in used}
    answers = {key: answer for key, answer in build.answers if key in asked}
    character.name = answers.pop(NAME).text
    for pick in loaded.rows(Pick):
        if pick.choice in answers:
            pick.answer = answers.pop(pick.choice)
        else:
            pick.removed = True
    for key, answer in answers.items():
        loaded.add(Pick(choice=key)).answer = answer
    settle_grants(loaded)


def settle_grants(loaded: LoadedCharacter) -> None:
    loaded.refresh(build=True)
    character = loaded.character
    due = {} if character.is_draft else grants(resolve(loaded.library, loaded.build))
    for grant in loaded.rows(Grant):
        if due.pop(grant.key, None) is None:
            _take_back(loaded, grant)
    for key, granted in due.items():
        _hand_over(loaded, key, granted)
    character.coins = min(character.coins, MAX_COINS)


def _hand_over(loaded: LoadedCharacter, key: str, granted: Granted) -> None:
    grant = loaded.add(Grant(key=key))
    if isinstance(granted, ItemState):
        grant.item = loaded.add(Item.from_state(granted))
    elif isinstance(granted, FollowerState):
        grant.follower = loaded.add(Follower.from_state(granted))
    else:
        grant.coins = granted
        loaded.character.coins += granted


def _take_back(loaded: LoadedCharacter, grant: Grant) -> None:
    grant.removed = True
    loaded.character.coins = max(0, loaded.character.coins - grant.coins)
    for row in (*loaded.rows(Item), *loaded.rows(Follower)):
        row.removed = row.id in (grant.item_id, grant.follower_id)
    for item in loaded.rows(Item):
        if grant.follower_id and item.carrier_id == grant.follower_id:
            item.carrier_id, item.equipped = None, False
