"""Plain rows, for set-up. They skip the commands, so a test of behaviour goes through the API instead."""

import factory
from factory.django import DjangoModelFactory

from sheets import models
from sheets.common.tokens import digest, new_secret
from tests.support.monsters import OGRE


class PlayerFactory(DjangoModelFactory):
    class Meta:
        model = models.Player

    password = "!"
    recovery_hash = factory.LazyFunction(lambda: digest(new_secret()))


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = models.Campaign
        skip_postgeneration_save = True

    name = factory.Sequence("Campaign {}".format)
    game = "woa"

    @factory.post_generation
    def gm(campaign, create, player):
        campaign.gms.add(player or PlayerFactory())


class CharacterFactory(DjangoModelFactory):
    """A draft with no answers. `Visitor.hero` makes a finished character."""

    class Meta:
        model = models.Character

    owner = factory.SubFactory(PlayerFactory)
    game = "woa"
    playbook = "fighter"


class CharacterRowFactory(DjangoModelFactory):
    character = factory.SubFactory(CharacterFactory)


class ItemFactory(CharacterRowFactory):
    class Meta:
        model = models.Item

    name = factory.Sequence("Item {}".format)


class FollowerFactory(CharacterRowFactory):
    class Meta:
        model = models.Follower

    name = factory.Sequence("Follower {}".format)


class BondFactory(CharacterRowFactory):
    class Meta:
        model = models.Bond

    with_name = factory.Sequence("Friend {}".format)
    text = "I trust ___."


class ChangeFactory(CharacterRowFactory):
    class Meta:
        model = models.Change

    actor = factory.SelfAttribute("character.owner")
    campaign = factory.SelfAttribute("character.campaign")
    command = "adjust"
    summary = factory.Sequence("Change {}".format)


class CampaignRowFactory(DjangoModelFactory):
    campaign = factory.SubFactory(CampaignFactory)


class EntryFactory(CampaignRowFactory):
    class Meta:
        model = models.Entry

    actor = factory.LazyAttribute(lambda entry: entry.campaign.gms.first())
    command = "rename"
    summary = factory.Sequence("Entry {}".format)


class ThreatFactory(CampaignRowFactory):
    class Meta:
        model = models.Threat


class NpcFactory(CampaignRowFactory):
    class Meta:
        model = models.Npc


class PlaceFactory(CampaignRowFactory):
    class Meta:
        model = models.Place


class MonsterFactory(CampaignRowFactory):
    class Meta:
        model = models.Monster

    answers = OGRE


class FoeFactory(DjangoModelFactory):
    class Meta:
        model = models.Foe

    monster = factory.SubFactory(MonsterFactory)
    campaign = factory.SelfAttribute("monster.campaign")
    number = factory.Sequence(lambda count: count + 1)


class HomebrewFactory(DjangoModelFactory):
    """Never published."""

    class Meta:
        model = models.Homebrew

    owner = factory.SubFactory(PlayerFactory)
    draft = factory.Sequence(lambda count: {"game": "woa", "name": f"Playbook {count}"})
