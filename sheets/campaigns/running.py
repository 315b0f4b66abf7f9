"""Runs a GM's command on a campaign."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar

from django.db import transaction
from pydantic import BaseModel, ConfigDict

from sheets import access
from sheets.accounts.identity import digest
from sheets.campaigns.prep.loading import NO_PREP, LoadedPrep
from sheets.characters.change_set import ChangeSet, save_rows
from sheets.characters.commands import Command
from sheets.characters.running import lock
from sheets.common import events
from sheets.common.refusals import Refusal
from sheets.models import Campaign, Change, Character, Entry, Player

GM_COMMANDS: dict[str, type["GmCommand"]] = {}


@dataclass
class CampaignChangeSet:
    """One GM command's unit of work."""

    campaign: Campaign
    gm: Player
    public: bool = False
    change: Change | None = None
    secret: str = ""
    """Of a link that was just made. It is shown once, and only its hash is kept."""
    result: dict[str, Any] = field(default_factory=dict)
    revealing: bool = False
    """Whether what players can see of the prep may have changed."""
    undoes: Entry | None = None
    continues: Entry | None = None
    """An earlier entry that this one extends, as more typing does."""

    @cached_property
    def prep(self) -> LoadedPrep:
        return LoadedPrep(self.campaign)

    def character(self, character_id: str) -> Character:
        found = self.campaign.characters.filter(id=character_id).first()
        if found is None:
            raise Refusal("That character is not in this campaign.", "unknown_character")
        return found

    def apply_to(self, ids: Iterable[str], name: str, command_for: Callable[[str], Command]) -> str:
        """Applies a command to each character, as one step that is undone together."""
        wanted = set(ids)
        party = [each for each in lock(wanted).values() if each.character.campaign_id == self.campaign.id]
        if not wanted:
            raise Refusal("Tick at least one character.", field="characters")
        if len(party) < len(wanted):
            raise Refusal("One of those characters is not in this campaign.", "unknown_character")
        lines = {
            each.character.id: command_for(each.character.id).apply(each, ChangeSet(self.gm, each))
            for each in party
        }
        summary = ". ".join(f"{each.character.title}: {lines[each.character.id]}" for each in party)
        change_set = ChangeSet(self.gm, *party)
        first, change_set.lines = lines.pop(change_set.loaded.character.id), lines
        self.change = change_set.save(name, first, None)
        return summary


class GmCommand(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)

    command: ClassVar[str]
    is_prep: ClassVar[bool] = False
    """Whether it belongs in the prep's log, not the party's."""

    def __init_subclass__(cls, name: str = "", **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        if name:
            cls.command = name
            GM_COMMANDS[name] = cls

    @abstractmethod
    def apply(self, change_set: CampaignChangeSet) -> str:
        """Returns the line for the log."""


class PrepCommand(GmCommand):
    is_prep = True


@dataclass(frozen=True)
class Done:
    campaign: Campaign
    entry: Entry
    secret: str = ""


def run_gm(gm: Player, campaign_id: str, read_command: Callable[[], GmCommand], request_id: str = "") -> Done:
    key = digest(request_id) if request_id else None
    with transaction.atomic():
        campaign = access.campaign_run_by(gm, campaign_id, lock=True)
        if key and (earlier := campaign.entries.filter(actor=gm, request_id=key).first()):
            return Done(campaign, earlier)
        command, change_set = read_command(), CampaignChangeSet(campaign, gm)
        if command.is_prep and not campaign.has_prep:
            raise Refusal(NO_PREP, "no_prep")
        summary = command.apply(change_set)
        campaign.save()
        edits = save_rows(change_set.prep.all_rows())
        if entry := change_set.continues:
            for edit in edits:
                entry.edits[0][4] = edit[4]
            entry.summary = summary
            entry.save(update_fields=["edits", "summary"])
        else:
            entry = campaign.entries.create(
                actor=gm,
                command=command.command,
                summary=summary,
                public=change_set.public,
                change=change_set.change,
                is_prep=command.is_prep,
                edits=edits,
                undoes=change_set.undoes,
                result=change_set.result,
                request_id=key,
            )
        if change_set.revealing:
            events.publish([campaign.id], campaign=campaign.id)
        channel = campaign.id if change_set.public else events.gm_channel(campaign.id)
        events.publish([channel], campaign=campaign.id, summary=summary)
    return Done(campaign, entry, change_set.secret)
