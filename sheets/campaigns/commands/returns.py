"""A GM's answers to those who ask to be let back in."""

from sheets.campaigns import returning
from sheets.campaigns.change_set import CampaignChangeSet
from sheets.campaigns.commands.base import CampaignCommand
from sheets.common.fields import Key
from sheets.common.refusals import Refusal
from sheets.models import Campaign, ReturnRequest


def _waiting(campaign: Campaign, request_id: str) -> ReturnRequest:
    found = returning.waiting(campaign).filter(id=request_id).first()
    if found is None:
        raise Refusal("That request has been answered, or has run out.", "unknown_request")
    return found


class LetIn(CampaignCommand, name="let_in"):
    """Gives whoever asked the character, its player's others in this campaign, and their notes."""

    request: Key

    def apply(self, change_set: CampaignChangeSet) -> str:
        campaign = change_set.campaign
        characters = returning.let_in(change_set.gm, campaign, _waiting(campaign, self.request))
        return f"Let a player back in, as {', '.join(each.title for each in characters)}"


class TurnAway(CampaignCommand, name="turn_away"):
    """Refuses a request to be let back in, or with none every one that is waiting."""

    request: Key = ""

    def apply(self, change_set: CampaignChangeSet) -> str:
        if not self.request:
            change_set.campaign.return_requests.all().delete()
            return "Turned away every request to be let back in"
        request = _waiting(change_set.campaign, self.request)
        request.delete()
        return f"Turned away a request for {request.character.title}"
