"""The checker's errors and advice, in the editor's words, each placed on its page and field."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache

from rules.authoring.checking import Verdict, check_document
from rules.authoring.documents import Document, Fault
from rules.schema.base import Model
from sheets.homebrew.editor.labels import words_for
from sheets.homebrew.editor.pages import Page
from sheets.homebrew.editor.shapes import nodes, shapes_of, tag_of

_REWORDED = {
    r"There is no .* with the id .*|.* is an id: .*": "Choose again: what this pointed to is gone.",
    r".* (is missing|cannot be empty)\.": "This needs filling in.",
    r".*(valid integer|be a whole number).*": "Write a whole number.",
    r".*less than or equal to (\S+)\.": r"This can be \1 at most.",
    r".*greater than or equal to (\S+)\.": r"This must be at least \1.",
    r".*at most (\d+) characters\.": r"This can have \1 characters at most.",
    r"“\w+” must be ('|one of).*": "Choose one of these.",
    r"“\w+” (must .*)": r"This \1",
}


@dataclass(frozen=True)
class Finding:
    page: Page
    key: str
    """The field's name in the page's form."""
    label: str
    message: str
    is_error: bool

    @property
    def place(self) -> str:
        titles = [] if self.page.is_piece else [self.page.title]
        return ": ".join(dict.fromkeys(filter(None, [*titles, self.label]))) or self.page.title


@lru_cache(maxsize=16)
def _verdict(draft_json: str, homebrew_id: str) -> Verdict:
    return check_document(json.loads(draft_json), homebrew_id)


def _field(page: Page, fault: Fault) -> tuple[str, str]:
    """The key and label of the deepest field of the page that the fault's path reaches."""
    steps = list(fault.path[len(page.path) :])
    model: type[Model] | None = page.model
    node, walked, key, label = page.node, [], "", ""
    while model and steps and (shape := shapes_of(model).get(str(steps[0]))):
        if shape.name in ("game", "piece"):
            break
        walked.append(steps.pop(0))
        key, label = ".".join(map(str, walked)), words_for(model, shape.name)[0]
        entries = nodes(node.get(shape.name))
        at = steps[0] if shape.many and steps else 0
        if shape.kind != "part" or not isinstance(at, int) or at >= len(entries):
            break
        if shape.many and steps:
            walked.append(steps.pop(0))
        node = entries[at]
        model = shape.models.get(tag_of(node))
    return key, label


def _placed(pages: list[Page], fault: Fault, is_error: bool) -> Finding:
    def holds(page: Page) -> bool:
        if page.path:
            return fault.path[: len(page.path)] == page.path
        return bool(fault.path) and fault.path[0] in (*page.shown, *page.folded)

    page = max(filter(holds, pages), key=lambda each: len(each.path), default=pages[0])
    if page.is_piece and (fault.path == ("name",) or (page.is_item and fault.path[-1:] == ("name",))):
        fault = Fault((*page.path, "name"), fault.message)
    message = fault.message
    for pattern, wording in _REWORDED.items():
        if found := re.fullmatch(pattern, message):
            message = found.expand(wording)
            break
    return Finding(page, *_field(page, fault), message, is_error)


def findings_in(draft: Document, homebrew_id: str, pages: list[Page]) -> list[Finding]:
    verdict = _verdict(json.dumps(draft, sort_keys=True), homebrew_id)
    errors = [_placed(pages, fault, True) for fault in verdict.errors]
    return list(dict.fromkeys([*errors, *(_placed(pages, fault, False) for fault in verdict.advice)]))
