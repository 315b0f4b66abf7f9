"""Holds a command to what its form showed, however old the page is.

A form carries the state that it was drawn from, in its `_shown` field. The API sends none.
"""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Self, TypeVar

from django.db.models import QuerySet
from pydantic import BaseModel, Field, JsonValue, ValidationError

from rules.errors import RuleError
from sheets.common.commands import Command
from sheets.common.merging import LOOK_AGAIN, merge
from sheets.common.refusals import Conflict, Refusal
from sheets.models.log import LogRecord

C = TypeVar("C", bound=Command)

Fields = Mapping[str, Any]
"""A command's fields. While its form is being drawn, there are only the hidden ones."""


@dataclass(frozen=True)
class State:
    """What a command depends on, as JSON values."""

    fields: dict[str, Any] = field(default_factory=dict)
    """The stored value of each field that the form edits. Only what the user changed is applied."""
    facts: dict[str, Any] = field(default_factory=dict)
    """What must still be as it was shown, or the command is refused."""
    news: str = "That has changed"
    """How the refusal begins."""
    repeats: bool = False
    """Whether one form may be sent again after it has itself changed the facts."""


class Shown(BaseModel):
    form: Annotated[str, Field(pattern="^[0-9a-f]{16}$")]
    """Names one drawing of one form."""
    fields: dict[str, JsonValue]
    facts: dict[str, JsonValue]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(form=secrets.token_hex(8), fields=state.fields, facts=state.facts)

    def keep_in(self, record: LogRecord) -> None:
        """A form that is sent again before it is redrawn starts from what it last sent."""
        record.form_id, record.form_state = self.form, json.dumps(self.model_dump())
        record.save(update_fields=["form_id", "form_state"])


def _read(text: str, log: QuerySet[Any]) -> Shown:
    try:
        drawn = Shown.model_validate_json(text)
    except ValidationError:
        raise Refusal("This form could not be read. Reload the page.", "stale_form") from None
    last = log.filter(form_id=drawn.form).order_by("id").last()
    return Shown.model_validate(json.loads(last.form_state)) if last else drawn


def apply_as_shown(
    command: C,
    shown_text: str,
    log: QuerySet[Any],
    read_state: Callable[[], State | None],
    apply: Callable[[C], str],
) -> tuple[str, Shown | None]:
    """Returns the command's summary, and what its form shows once it has been sent."""
    state = read_state() if shown_text else None
    if state is None:
        return apply(command), None
    shown = _read(shown_text, log)
    if any(shown.facts.get(name) != value for name, value in state.facts.items()):
        raise Conflict(f"{state.news} since this was shown, so nothing was done. {LOOK_AGAIN}", "stale")
    edited = state.fields.keys() & shown.fields.keys()
    sent = {name: value for name, value in command if name in edited and value is not None}
    merged = {name: merge(shown.fields[name], mine, state.fields[name]) for name, mine in sent.items()}
    try:
        summary = apply(command.model_copy(update=merged))
    except (Refusal, RuleError) as error:
        if merged == sent:
            raise
        raise Conflict(
            f"This was also changed somewhere else. {error.message} {LOOK_AGAIN}", "stale"
        ) from None
    after = read_state() if state.repeats else None
    facts = after.facts if after else shown.facts
    return summary, shown.model_copy(update={"fields": shown.fields | sent, "facts": facts})
