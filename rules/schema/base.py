"""The vocabulary that every part of the content schema shares."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationInfo

BLANK = "___"
UNSTORABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\ud800-\udfff]")


class Model(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True
    )


class Content(Model):
    """A large model with an id. Caches hash these often, and pydantic's own hash reads the whole tree."""

    def __hash__(self) -> int:
        return hash(self.__dict__["id"])


def _qualify(value: str, info: ValidationInfo) -> str:
    namespace = (info.context or {}).get("namespace")
    return f"{namespace}.{value}" if namespace and "." not in value else value


Slug = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9-]*$", max_length=60)]
Id = Annotated[
    str,
    StringConstraints(pattern=r"^([a-z0-9][a-z0-9-]*\.)?[a-z0-9][a-z0-9-]*$", max_length=120),
    AfterValidator(_qualify),
]
"""`name` inside its own file, `file.name` from another. Never renamed or reused."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=120)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=600)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=6000)]
"""Markdown: emphasis, paragraphs and lists."""

Small = Annotated[int, Field(ge=-99, le=99)]
Count = Annotated[int, Field(ge=0, le=999)]
DiceText = Annotated[str, StringConstraints(pattern=r"^[1-9][0-9]?d[1-9][0-9]{0,2}([+-][0-9]{1,2})?$")]

Stat = Literal["STR", "DEX", "CON", "INT", "WIS", "CHA", "LUC"]
RollStat = Literal[Stat, "Bonds", "Loyalty", "Quality"]
Value = Small | RollStat
"""A whole number, or the current value of a stat."""

Tier = Literal["6-", "7-9", "10+", "12+"]
Band = Literal[Tier, "7+", "10-11", "any"]
"""The totals that an outcome covers."""

TIERS_IN_BAND: dict[Band, tuple[Tier, ...]] = {
    "6-": ("6-",),
    "7-9": ("7-9",),
    "7+": ("7-9", "10+", "12+"),
    "10-11": ("10+",),
    "10+": ("10+", "12+"),
    "12+": ("12+",),
    "any": ("6-", "7-9", "10+", "12+"),
}
