"""What a GM can do to a campaign and its party."""

from collections.abc import Callable
from typing import Annotated, Any

from django.utils import timezone
from pydantic import BaseModel, Field, InstanceOf

from rules.library import builtin
from sheets.campaigns.joining import issue_handover
from sheets.campaigns.prep import (
    fighting,  # noqa: F401 - registers its commands
    undoing,  # noqa: F401 - registers its commands
    writing,  # noqa: F401 - registers its commands
)
from sheets.campaigns.running import GM_COMMANDS, CampaignChangeSet, GmCommand
from sheets.characters.commands import COMMANDS, Command
from sheets.characters.commands.levelling import MakeReady
from sheets.characters.commands.membership import Leave
from sheets.characters.commands.resting import GOALS, EndSession, MakeCamp, Questions
from sheets.characters.commands.rolling import free_roll
from sheets.characters.running import create_character
from sheets.common import events
from sheets.common.fields import Amount, Key, Keys, Label, Name, Sentence, parse
from sheets.common.refusals import Refusal
from sheets.homebrew import queries
from sheets.models import Character, Homebrew
from sheets.models.campaign import new_invite

FOR_SEVERAL = ("take_damage", "adjust", "add_item", "buy", "add_modifier", "set_debility")
"""The characters' own commands that a campaign takes too, with `characters`."""


class Several(BaseModel):
    characters: Keys = []


class ForSeveral(GmCommand):
    command = "for_several"
    characters: Keys
    each: InstanceOf[Command]

    def apply(self, change_set: CampaignChangeSet) -> str:
        return change_set.apply_to(self.characters, self.each.command, lambda _: self.each)


def parse_gm_command(name: object, fields_for: Callable[[type[BaseModel]], dict[str, Any]]) -> GmCommand:
    if isinstance(name, str) and name in FOR_SEVERAL:
        fields = fields_for(COMMANDS[name])
        characters = parse(Several, {"characters": fields.pop("characters", [])}).characters
        return ForSeveral(characters=characters, each=parse(COMMANDS[name], fields))
    if not isinstance(name, str) or name not in GM_COMMANDS:
        names = ", ".join(sorted((*GM_COMMANDS, *FOR_SEVERAL)))
        raise Refusal(f"“command” must be one of: {names}.", "unknown_command")
    return parse(GM_COMMANDS[name], fields_for(GM_COMMANDS[name]))


class PartyCamp(GmCommand, name="make_camp"):
    """Makes camp for these characters. `ate`, `restful` and `prayed` list those of whom each is true."""

    characters: Keys
    ate: Keys = []
    restful: Keys = []
    prayed: Keys = []

    def apply(self, change_set: CampaignChangeSet) -> str:
        def camp(each: str) -> Command:
            return MakeCamp(ate=each in self.ate, restful=each in self.restful, prayed=each in self.prayed)

        return change_set.apply_to(self.characters, self.command, camp)


class PartyEndSession(GmCommand, name="end_session"):
    """Ends the session for these characters. Each goal lists those who met it."""

    characters: Keys
    drive: Keys = []
    bonds: Keys = []
    trait: Keys = []
    calling: Keys = []
    questions: Questions = []

    def apply(self, change_set: CampaignChangeSet) -> str:
        def end(each: str) -> Command:
            met = {goal: each in getattr(self, goal) for goal in GOALS}
            return EndSession(questions=self.questions, **met)

        return change_set.apply_to(self.characters, self.command, end)


class SetQuestions(GmCommand, name="set_questions"):
    """Rewrites the questions for the end of a session. With none, the book's return."""

    questions: Annotated[list[Sentence], Field(max_length=10)] = []

    def apply(self, change_set: CampaignChangeSet) -> str:
        change_set.campaign.questions = self.questions
        return "Rewrote the end-of-session questions"


class SetPlaybooks(GmCommand, name="set_playbooks"):
    """Says which playbooks the campaign offers: built-in ones, and homebrew that the GM can use."""

    playbooks: Keys

    def apply(self, change_set: CampaignChangeSet) -> str:
        campaign, wanted = change_set.campaign, set(self.playbooks)
        built_in = builtin(campaign.game).playbooks.keys()
        usable = queries.homebrew_for(change_set.gm, campaign.game)
        homebrew = {each.id for each in usable}
        if wanted - built_in - homebrew:
            raise Refusal("One of those is not a playbook that you can use.", "unknown_playbook")
        if not wanted - {each.id for each in usable if each.is_addon}:
            raise Refusal("Offer at least one playbook.", field="playbooks")
        campaign.withheld = sorted(built_in - wanted)
        campaign.homebrew.set(Homebrew.objects.filter(id__in=wanted & homebrew))
        return "Changed the playbooks on offer"


class GmRoll(GmCommand, name="roll_dice"):
    """Rolls into the shared log, or for the GMs' eyes only."""

    formula: Label
    label: Label = ""
    private: bool = False

    def apply(self, change_set: CampaignChangeSet) -> str:
        change_set.public = not self.private
        gm = builtin(change_set.campaign.game).game.terms.gm
        return f"The {gm} rolled {free_roll(self.formula, self.label).line}"


class PassSpotlight(GmCommand, name="pass_spotlight"):
    """Gives the Spotlight to a character, or with none puts it away."""

    character: Key = ""

    def apply(self, change_set: CampaignChangeSet) -> str:
        campaign, change_set.public = change_set.campaign, True
        holder = change_set.character(self.character) if self.character else None
        involved = sorted(filter(None, (campaign.spotlight_id, self.character)))
        for each in involved:
            Character.objects.filter(id=each).update(spotlit_at=timezone.now())
        campaign.spotlight = holder
        events.publish(involved, campaign=campaign.id)
        return f"Spotlight on {holder.title}" if holder else "Spotlight off"


class Rename(GmCommand, name="rename"):
    """Renames the campaign."""

    name: Name

    def apply(self, change_set: CampaignChangeSet) -> str:
        change_set.campaign.name, change_set.public = self.name, True
        return f"Renamed the campaign to {self.name}"


class RenewInvite(GmCommand, name="renew_invite"):
    """Makes a new invite. The old one stops working."""

    def apply(self, change_set: CampaignChangeSet) -> str:
        change_set.campaign.invite = new_invite()
        return "Made a new invite link"


class RemovePlayer(GmCommand, name="remove_player"):
    """Removes a character's player, who keeps all their characters. The invite is renewed."""

    character: Key

    def apply(self, change_set: CampaignChangeSet) -> str:
        character = change_set.character(self.character)
        theirs = change_set.campaign.characters.filter(owner_id=character.owner_id)
        is_gm = change_set.campaign.gms.filter(id=character.owner_id).exists()
        ids = [character.id] if is_gm else list(theirs.values_list("id", flat=True))
        change_set.apply_to(ids, Leave.command, lambda _: Leave())
        if is_gm:
            return f"Removed {character.title}"
        change_set.campaign.invite = new_invite()
        return f"Removed {character.title}'s player, and made a new invite link"


class AddReadyMade(GmCommand, name="add_ready_made"):
    """Makes a random character that anyone with the invite can take."""

    playbook: Key
    level: Amount = 1

    def apply(self, change_set: CampaignChangeSet) -> str:
        ready = parse(MakeReady, {"level": self.level})
        loaded = create_character(
            change_set.gm, self.playbook, ready, campaign=change_set.campaign, unclaimed=True
        )
        return f"Made {loaded.character.title}, a ready level {self.level} {loaded.playbook.name}"


class OfferCharacter(GmCommand, name="offer_character"):
    """Puts one of the GM's own characters up for a player to take, or withdraws it."""

    character: Key
    offered: bool = True

    def apply(self, change_set: CampaignChangeSet) -> str:
        character = change_set.character(self.character)
        if not Character.objects.filter(id=character.id, owner=change_set.gm).update(unclaimed=self.offered):
            raise Refusal("You can offer only a character of your own.")
        return f"{character.title} is {'free to take' if self.offered else 'no longer on offer'}"


class HandOver(GmCommand, name="hand_over"):
    """Makes a link that works once. It gives its holder the character, or with none a co-GM's seat."""

    character: Key = ""

    def apply(self, change_set: CampaignChangeSet) -> str:
        character = change_set.character(self.character) if self.character else None
        change_set.secret = issue_handover(change_set.campaign, character)
        return f"Made a link that hands over {character.title}" if character else "Made a link for a co-GM"


class RemoveGm(GmCommand, name="remove_gm"):
    """Takes away a GM's seat, your own included. One GM must stay. The invite is renewed."""

    gm: Key

    def apply(self, change_set: CampaignChangeSet) -> str:
        campaign = change_set.campaign
        gm = campaign.gms.filter(id=self.gm).first()
        if gm is None or campaign.gms.count() == 1:
            raise Refusal(
                "A campaign needs at least one GM." if gm else "That is not one of this campaign's GMs."
            )
        campaign.gms.remove(gm)
        campaign.characters.filter(owner=gm, unclaimed=True).update(owner=campaign.gms.first())
        campaign.handovers.all().delete()
        campaign.invite = new_invite()
        events.disconnect(gm.id)
        return "Removed a GM, and made a new invite link"


class Close(GmCommand, name="close"):
    """Ends the campaign. Everyone keeps their characters."""

    def apply(self, change_set: CampaignChangeSet) -> str:
        campaign = change_set.campaign
        if ids := list(campaign.characters.values_list("id", flat=True)):
            change_set.apply_to(ids, Leave.command, lambda _: Leave())
        campaign.handovers.all().delete()
        campaign.removed = True
        events.disconnect(campaign.id)
        return f"Closed {campaign.name}"
