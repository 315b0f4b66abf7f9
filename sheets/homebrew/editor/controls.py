"""Turns a page of a draft into the controls that the templates draw."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from rules.schema.base import Model
from rules.schema.choices import Assign, Pick
from rules.schema.feature import Pool
from sheets.homebrew.editor.findings import Finding
from sheets.homebrew.editor.labels import ADDS, NOUNS, PARTS, value_label, words_for
from sheets.homebrew.editor.layout import split
from sheets.homebrew.editor.pages import Page
from sheets.homebrew.editor.preview import needs
from sheets.homebrew.editor.references import Groups, References
from sheets.homebrew.editor.shapes import (
    SHARE_IDS,
    WITH_COMMAS,
    Node,
    Shape,
    listed,
    name_of,
    nodes,
    shapes_of,
    tag_of,
)

_NARROW = ("damage", "dice", "tier", "accent", "emblem", "op", "target", "applies_to", "stat", "instead_of")


@dataclass
class Control:
    key: str
    widget: str
    label: str
    hint: str
    findings: list[Finding]
    is_set: bool
    narrow: bool = False
    value: str = ""
    rows: int = 0
    selects: list[SafeString] = field(default_factory=list)
    entries: list["Subform"] = field(default_factory=list)
    adds: list[tuple[str, str]] = field(default_factory=list)
    """The tag and name of each kind of entry that can be added."""
    noun: str = ""
    links: list["Link"] = field(default_factory=list)
    many: bool = False


@dataclass
class Subform:
    key: str
    shown: list[Control]
    folded: list[Control]
    title: str = ""
    tag: str = ""
    lists: list[Page] = field(default_factory=list)
    """The playbook's own lists that a choice picks from."""

    @property
    def is_unfolded(self) -> bool:
        return any(each.findings or (each.is_set and each.widget in ("text", "part")) for each in self.folded)

    @property
    def fold_summary(self) -> str:
        """What is set under the fold, so that it need not be opened to see."""
        said = [
            f"{each.label}: {each.value}" if each.value else each.label for each in self.folded if each.is_set
        ]
        return "" if self.is_unfolded else " · ".join(said)

    @property
    def fold_title(self) -> str:
        return self.folded[0].label if len(self.folded) == 1 else "More"


@dataclass
class Link:
    page: Page
    summary: str
    has_errors: bool
    before: str
    after: str
    """The ids of its neighbours."""


def _options(groups: Groups, chosen: str) -> SafeString:
    """Not a template, as a page can have thousands of them."""
    html, marked = [], False
    for heading, names in groups.items():
        lines = []
        for key, name in names.items():
            selected = ""
            if key == chosen and not marked:
                selected, marked = " selected", True
            lines.append(f'<option value="{escape(key)}"{selected}>{escape(name)}</option>')
        joined = "".join(lines)
        html.append(
            f'<optgroup label="{escape(heading)}">{joined}</optgroup>' if heading and lines else joined
        )
    return mark_safe("".join(html))


def _selects(shape: Shape, groups: Groups, chosen: list[str]) -> list[SafeString]:
    """A list has one for each value, and an empty one to add another."""

    def select(value: str, empty: str) -> SafeString:
        first = {"": empty} if empty else {}
        return _options({"": first | groups.get("", {})} | {k: v for k, v in groups.items() if k}, value)

    if shape.many:
        return [*(select(each, "Remove this") for each in chosen), select("", "Add…")]
    return [select("".join(chosen), "None" if shape.nullable else "" if chosen else "Choose…")]


@dataclass
class Drawing:
    page: Page
    references: References
    findings: list[Finding]

    def form(self) -> Subform:
        page = self.page
        folded = [name for name in page.folded if name != "id"]
        return self._entry(page.model, page.node, "", page.shown, folded)

    def _entry(
        self, model: type[Model], node: Node, key: str, shown: list[str], folded: list[str]
    ) -> Subform:
        def controls(names: list[str]) -> list[Control]:
            return [
                self._control(model, node, shapes_of(model)[name], f"{key}.{name}".lstrip("."))
                for name in names
            ]

        in_view, under = controls(shown), controls(folded)
        in_view += [each for each in under if each.widget == "hidden"]
        under = [each for each in under if each.widget != "hidden"]
        own = self.references.lists
        lists = [own[each] for each in listed(node.get("pools")) if each in own] if model is Pick else []
        return Subform(key, in_view, under, PARTS.get(model.__name__, ""), tag_of(node), lists)

    def _control(self, model: type[Model], node: Node, shape: Shape, key: str) -> Control:
        value = node.get(shape.name, shape.default)
        found = [each for each in self.findings if each.page is self.page and each.key == key]
        is_set = value != shape.default and shape.name not in ("id", "role")
        control = Control(key, shape.kind, *words_for(model, shape.name), found, is_set, many=shape.many)
        control.narrow = shape.name in _NARROW or (shape.kind in ("number", "value") and not shape.many)
        texts = [str(each) for each in listed(value)]
        is_own_item = self.page.is_item and key.startswith("effects.0.")
        if is_own_item and shape.name in ("id", "name"):
            control.widget, control.value = "hidden", "".join(texts)
        elif shape.name == "outcomes" and not (value or node.get("roll")):
            control.widget = "bare"  # Adding a roll brings them.
        elif shape.name == "spends" and not (value or node.get("options")):
            control.widget = "hidden"
        elif shape.kind == "part":
            self._entries(control, shape, value)
        elif shape.kind == "page":
            self._links(control, shape)
        elif shape.kind == "id" and model in SHARE_IDS:
            control.widget, control.selects = "select", [_options(self.references.twins(node), str(value))]
        elif shape.kind in ("option", "reference"):
            groups = self._groups(shape, texts)
            control.widget, control.selects = "select", _selects(shape, groups, texts)
            control.value = ", ".join(next(g[each] for g in groups.values() if each in g) for each in texts)
        elif shape.kind == "text" or (shape.kind == "line" and shape.many):
            control.widget, control.value = "text", "\n".join(texts)
            if shape.name in WITH_COMMAS:
                control.widget, control.value = "line", ", ".join(texts)
            control.rows = min(12, max(2, len(texts) + 1, len(control.value) // 60 + 1))
        elif shape.kind != "flag":
            control.widget, control.value = "hidden" if shape.kind == "id" else "line", ", ".join(texts)
        return control

    def _groups(self, shape: Shape, chosen: list[str]) -> Groups:
        if shape.kind == "reference":
            groups = self.references.groups(shape.name)
        else:
            options = [each for each in shape.options if each not in self.references.foreign_stats]
            groups = {"": {each: value_label(shape.name, each) for each in options}}
        strays = [each for each in chosen if not any(each in names for names in groups.values())]
        return groups | {"Elsewhere": {each: self.references.name_elsewhere(each) for each in strays}}

    def _entries(self, control: Control, shape: Shape, value: Any) -> None:
        for node in nodes(value):
            if model := shape.models.get(tag_of(node)):
                key = f"{control.key}.{len(control.entries)}" if shape.many else control.key
                control.entries.append(self._entry(model, node, key, *split(model, node)))
        control.noun = ADDS[shape.name]
        if self.page.is_item and control.key == "effects" and control.entries:
            control.widget = "bare"
        elif shape.many or not control.entries:
            barred = (Assign.__name__, *(("Pick", "Mark") if self.page.is_addon else ()))
            names = {tag: model.__name__ for tag, model in shape.models.items()}
            control.adds = [(tag, PARTS[name]) for tag, name in names.items() if name not in barred]

    def _summary(self, page: Page) -> str:
        if page.model is Pool:
            return ", ".join(map(name_of, nodes(page.node.get("features")))) or "Empty"
        return needs(page.node, self.references)

    def _links(self, control: Control, shape: Shape) -> None:
        children = list(self.page.children(shape.name))
        ids = ["", *(str(each.node.get("id")) for each in children), ""]
        faulty = [each.page.path for each in self.findings if each.is_error]
        for at, child in enumerate(children):
            has_errors = any(path[: len(child.path)] == child.path for path in faulty)
            control.links.append(Link(child, self._summary(child), has_errors, ids[at], ids[at + 2]))
        noun = "list" if shape.models[""] is Pool else NOUNS.get(self.page.role, "one")
        if shape.name in ("drives", "backgrounds"):  # Each game has its own words for these.
            control.label, noun = self.page.title, self.page.title.lower().removesuffix("s")
        control.noun = f"Name of a new {noun}"
        if self.page.model is Pool and self.page.role == "look":
            control.noun = "New looks, with commas between"
