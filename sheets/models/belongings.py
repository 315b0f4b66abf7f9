"""What a character gathers in play."""

from django.db import models

from rules.play import FollowerState, ItemState
from rules.schema.base import BLANK
from sheets.models.character import MAX_HP, CharacterRow

MAX_COUNT = 999


class Follower(CharacterRow):
    name = models.CharField(max_length=120)
    loyalty = models.SmallIntegerField(default=0)
    damage_taken = models.PositiveIntegerField(default=0)
    origin = models.CharField(max_length=120, blank=True)

    deltas = {"damage_taken": (0, MAX_HP), "loyalty": (-3, 3)}

    @property
    def state(self) -> FollowerState:
        return FollowerState(self.id, self.name, self.loyalty, self.damage_taken, self.origin)


class Item(CharacterRow):
    name = models.CharField(max_length=240)
    weight = models.PositiveSmallIntegerField(default=0)
    quantity = models.PositiveSmallIntegerField(default=1)
    uses = models.PositiveSmallIntegerField(null=True)
    used = models.PositiveSmallIntegerField(default=0)
    tags = models.JSONField(default=list)
    equipped = models.BooleanField(default=False)
    origin = models.CharField(max_length=120, blank=True)
    like = models.CharField(max_length=120, blank=True)
    carrier = models.ForeignKey(Follower, models.SET_NULL, null=True, related_name="+")

    deltas = {"quantity": (0, MAX_COUNT), "used": (0, MAX_COUNT)}

    @classmethod
    def from_state(cls, state: ItemState) -> "Item":
        """A new row, carried by the character."""
        fields = {name: value for name, value in state._asdict().items() if name not in ("id", "carrier")}
        return cls(**fields | {"tags": list(state.tags)})

    @property
    def state(self) -> ItemState:
        return ItemState(
            self.id,
            self.name,
            self.weight,
            self.quantity,
            self.uses,
            self.used,
            tuple(self.tags),
            self.equipped,
            self.origin,
            self.like,
            self.carrier_id or "",
        )


class Bond(CharacterRow):
    with_name = models.CharField(max_length=80)
    text = models.CharField(max_length=500)
    marks = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.CheckConstraint(name="two_marks_at_most", condition=models.Q(marks__lte=2))]

    @property
    def sentence(self) -> str:
        return self.text.replace(BLANK, self.with_name)


class Tracker(CharacterRow):
    """A small piece of state, named by its kind and key."""

    class Kind(models.TextChoices):
        OVERRIDE = "override"
        SWITCH = "switch"

    kind = models.CharField(max_length=10, choices=Kind)
    key = models.CharField(max_length=160)
    value = models.SmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_tracker", fields=["character", "kind", "key"])]
