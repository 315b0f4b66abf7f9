"""What a form says about the draft that it was drawn from, in its `_seen` field."""

import json
from hashlib import sha256
from typing import NamedTuple

from sheets.homebrew.editor.pages import Page


class Seen(NamedTuple):
    fingerprint: str
    """Of the stored page that the form may replace."""
    digests: list[str]
    """Of each field as the form had it, which tell the fields that have been edited in it."""

    @classmethod
    def of(cls, page: Page) -> "Seen":
        values = (json.dumps(page.node.get(name), sort_keys=True) for name in page.own_fields)
        return cls(page.fingerprint(), [sha256(each.encode()).hexdigest()[:10] for each in values])

    @classmethod
    def read(cls, text: str) -> "Seen":
        fingerprint, *digests = text.split(".")
        return cls(fingerprint, digests)

    def __str__(self) -> str:
        return ".".join([self.fingerprint, *self.digests])

    def unedited(self, page: Page) -> list[str]:
        """The page's fields that are still as the form had them."""
        fields = zip(page.own_fields, self.digests, Seen.of(page).digests, strict=False)
        return [name for name, before, after in fields if before == after]
