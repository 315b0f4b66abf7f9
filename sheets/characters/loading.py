"""One character's rows, and the sheet that the rules derive from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from rules.build import Build
from rules.derive import Sheet, derive
from rules.game import Game
from rules.grants import grants
from rules.library import Library, builtin
from rules.play import FollowerState, ItemState, Play
from rules.resolution import Offer, Problem, Resolution
from rules.resolve import resolve
from rules.schema.playbook import Playbook
from sheets.common.refusals import Refusal
from sheets.homebrew.queries import library_with, playbook_at
from sheets.models import (
    Bond,
    Campaign,
    Character,
    Follower,
    Item,
    Modifier,
    Npc,
    Pick,
    Roll,
    Row,
    Tracker,
    Verdict,
)
from sheets.models.character import CharacterRow
from sheets.prepared import Raw
from sheets.stored import CAMPAIGN, TABLES, build_of, states_of, stored_build, stored_states

R = TypeVar("R", bound=CharacterRow)

NUMBER_NAMES = {"hp": "Maximum HP", "armour": "Armour", "load": "Load", "damage": "Damage bonus"}


class LoadedCharacter:
    """Commands change its rows in memory; the change_set then saves what differs."""

    def __init__(self, character: Character, library: Library | None = None) -> None:
        """A library is given only for a character whose homebrew is not stored yet."""
        self.character = character
        self.fixed_library = library
        self._raw: dict[type[CharacterRow], Raw] = {}
        self._rows: dict[type[CharacterRow], list[Any]] = {}
        """Only the tables that something has asked for as rows. The others cannot have changed."""

    @classmethod
    def many(cls, characters: Iterable[Character]) -> list["LoadedCharacter"]:
        """Loads them all with one query a table."""
        by_id = {character.id: cls(character) for character in characters}
        for model in (Pick, Item, Follower, Bond, Tracker, Modifier, Verdict):
            table, found = TABLES[model], {each: list[Any]() for each in by_id}
            raw = table.raw(list(by_id))
            at = table.column("character_id") if raw else 0
            for row in raw:
                found[row[at]].append(row)
            for character_id, rows in found.items():
                by_id[character_id]._raw[model] = tuple(rows)
        return list(by_id.values())

    def context(self) -> dict[str, Any]:
        """What every template about this character can use."""
        return {
            "loaded": self,
            "character": self.character,
            "sheet": self.sheet,
            "playbook": self.playbook,
            "library": self.library,
            "base_url": self.url,
        }

    @cached_property
    def party(self) -> list[Character]:
        """The campaign's other characters."""
        campaign_id = self.character.campaign_id
        others = Character.objects.filter(campaign_id=campaign_id, unclaimed=False).exclude(
            id=self.character.id
        )
        return list(others.order_by("id")) if campaign_id else []

    @cached_property
    def acquaintances(self) -> list[Npc]:
        """The NPCs that the GM has revealed."""
        known = Npc.objects.filter(campaign_id=self.character.campaign_id, revealed=True, removed=False)
        return list(known.only("id", "name").order_by("id")) if self.character.campaign_id else []

    @cached_property
    def url(self) -> str:
        return self.character.get_absolute_url()

    @property
    def campaign(self) -> Campaign | None:
        character = self.character
        if character.campaign_id and not Character.campaign.is_cached(character):
            character.campaign = CAMPAIGN.first(character.campaign_id)
        return character.campaign

    @property
    def pins(self) -> dict[str, str]:
        """Its own revisions, and for the rest those that its campaign offers."""
        campaign = self.campaign
        return (campaign.pins if campaign else {}) | dict(self.character.pins)

    @cached_property
    def library(self) -> Library:
        campaign = self.campaign
        revisions = tuple(revision for _, revision in sorted(self.pins.items()))
        return self.fixed_library or library_with(
            self.character.game, revisions, frozenset(campaign.withheld if campaign else ())
        )

    def pin(self, playbook_id: str, revision_id: str) -> None:
        self.character.pins = self.character.pins | {playbook_id: revision_id}
        self.refresh(build=True)

    @property
    def game(self) -> Game:
        return self.library.game

    @property
    def playbook(self) -> Playbook:
        """Found without the campaign, so that a list of characters costs no query for each."""
        character = self.character
        if not self.fixed_library and character.playbook in character.pins:
            return playbook_at(character.pins[character.playbook])
        return (
            builtin(character.game).playbooks.get(character.playbook)
            or self.library.playbooks[character.playbook]
        )

    def all_of(self, model: type[R]) -> list[R]:
        """Live rows and those removed since loading. All trackers, as they are reused; no rolls."""
        if model not in self._rows:
            self._rows[model] = TABLES[model].build(self._stored(model))
        return self._rows[model]

    def _stored(self, model: type[CharacterRow]) -> Raw:
        if model not in self._raw:
            is_stored = not self.character._state.adding and model is not Roll
            self._raw[model] = TABLES[model].raw([self.character.id]) if is_stored else ()
        return self._raw[model]

    def _states(self, model: type[CharacterRow]) -> tuple[Any, ...]:
        return (
            states_of(self._rows[model]) if model in self._rows else stored_states(model, self._stored(model))
        )

    def rows(self, model: type[R]) -> list[R]:
        return [row for row in self.all_of(model) if not row.removed]

    def row(self, model: type[R], row_id: str) -> R:
        for row in self.rows(model):
            if row.id == row_id:
                return row
        noun = model._meta.verbose_name
        raise Refusal(f"That {noun} is not on this sheet. It may have been removed.", f"unknown_{noun}")

    def fetch(self, model: type[R], row_id: str) -> R | None:
        """Finds a row that is not loaded by default: a roll, or one that was removed."""
        row = next((row for row in self.all_of(model) if row.id == row_id), None)
        if row is None and (
            row := model._default_manager.filter(character_id=self.character.id, id=row_id).first()
        ):
            self.all_of(model).append(row)
            self.all_of(model).sort(key=lambda each: each.id)
        return row

    def add(self, row: R) -> R:
        row.character = self.character
        self.all_of(type(row)).append(row)
        self.refresh()
        return row

    def all_rows(self) -> Iterator[Row]:
        yield self.character
        for rows in self._rows.values():
            yield from rows

    def trackers(self, kind: str) -> dict[str, int]:
        return {key: value for its_kind, key, value in self._states(Tracker) if its_kind == kind}

    def set_tracker(self, kind: str, key: str, value: int | None) -> None:
        tracker = next((row for row in self.all_of(Tracker) if (row.kind, row.key) == (kind, key)), None)
        if value is not None:
            tracker = tracker or self.add(Tracker(kind=kind, key=key))
            tracker.value = value
        if tracker:
            tracker.removed = value is None
        self.refresh()

    @property
    def bonds(self) -> list[Bond]:
        return self.rows(Bond)

    @property
    def problems(self) -> list[Problem]:
        most, people = (
            self.game.max_bonds_each,
            Counter(bond.target_id or bond.person.casefold() for bond in self.bonds),
        )
        crowded = {
            bond.person for bond in self.bonds if people[bond.target_id or bond.person.casefold()] > most
        }
        return self.sheet.problems + [
            Problem("too_many_bonds", f"There are more than {most} bonds with {person}.")
            for person in sorted(crowded)
        ]

    @cached_property
    def build(self) -> Build:
        own = self.character.playbook, self.character.level, self.character.name
        return (
            build_of(self.rows(Pick), *own) if Pick in self._rows else stored_build(self._stored(Pick), *own)
        )

    @cached_property
    def working(self) -> Resolution:
        """The build with any level-up in progress."""
        return resolve(self.library, self.build.at_level(self.character.level + self.character.levelling))

    @cached_property
    def sheet(self) -> Sheet:
        return derive(self.library, self.build, self._play())

    def preview(self) -> Sheet:
        """The sheet as it will be once the creation or level-up in progress is confirmed."""
        if not self.character.levelling:
            return self.sheet
        return derive(self.library, self.working.build, self._with_pending_grants(self.sheet.play))

    def refresh(self, build: bool = False) -> None:
        """Call after changing rows, before reading what is derived from them."""
        for name in ("sheet", "build", "working", "library") if build else ("sheet",):
            self.__dict__.pop(name, None)

    def in_progress(self, offer: Offer) -> bool:
        """Whether it belongs to the creation or level-up under way, or was left open by a later change."""
        return self.character.is_draft or offer.level > self.character.level or offer.open

    @property
    def coins(self) -> int:
        pending = self._pending_grants() if self.character.is_draft else []
        return self.character.coins + sum(granted for granted in pending if isinstance(granted, int))

    def _play(self) -> Play:
        followers, kind = self._states(Follower), Tracker.Kind
        carriers = {"", *(follower.id for follower in followers)}
        tracked: dict[str, dict[str, int]] = defaultdict(dict)
        for its_kind, key, value in self._states(Tracker):
            tracked[its_kind][key] = value
        play = Play(
            damage_taken=self.character.damage_taken,
            # What a departed follower carried falls to the character.
            items=tuple(
                item if item.carrier in carriers else item._replace(carrier="") for item in self._states(Item)
            ),
            followers=followers,
            switches={key: bool(value) for key, value in tracked[kind.SWITCH].items()},
            overrides=tracked[kind.OVERRIDE],
            debilities=frozenset(tracked[kind.DEBILITY]),
            counters=tracked[kind.COUNTER],
            modifiers=self._states(Modifier),
            faded=frozenset(tracked[kind.FADED]),
            ongoing=frozenset(tracked[kind.ONGOING]),
            burned=tracked[kind.BURNED],
            stash=self.character.stash,
        )
        return self._with_pending_grants(play) if self.character.is_draft else play

    def _pending_grants(self) -> list[ItemState | FollowerState | int]:
        given = {} if self.character.is_draft else grants(self.sheet.resolution)
        return [granted for key, granted in grants(self.working).items() if key not in given]

    def _with_pending_grants(self, play: Play) -> Play:
        pending = self._pending_grants()
        items = tuple(granted for granted in pending if isinstance(granted, ItemState))
        followers = tuple(granted for granted in pending if isinstance(granted, FollowerState))
        return replace(play, items=items + play.items, followers=followers + play.followers)
