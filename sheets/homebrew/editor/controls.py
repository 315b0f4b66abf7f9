"""Turns a page of a draft into the controls that the templates draw."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from django.utils.safestring import SafeString, mark_safe

from rules.schema.base import Model
from rules.schema.choices import Assign, Pick
from rules.schema.feature import Pool
from sheets.homebrew.editor.field_specs import (
    SHARE_IDS,
    WITH_COMMAS,
    DraftNode,
    FieldSpec,
    listed,
    name_of,
    nodes,
    specs_of,
    tag_of,
)
from sheets.homebrew.editor.findings import Finding
from sheets.homebrew.editor.labels import ADDS, NOUNS, PARTS, value_label, words_for
from sheets.homebrew.editor.layout import split
from sheets.homebrew.editor.pages import Page
from sheets.homebrew.editor.preview import needs
from sheets.homebrew.editor.references import Groups, References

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
    links: list["PageLink"] = field(default_factory=list)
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
class PageLink:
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


def _selects(spec: FieldSpec, groups: Groups, chosen: list[str]) -> list[SafeString]:
    """A list has one for each value, and an empty one to add another."""

    def select(value: str, empty: str) -> SafeString:
        first = {"": empty} if empty else {}
        return _options({"": first | groups.get("", {})} | {k: v for k, v in groups.items() if k}, value)

    if spec.many:
        return [*(select(each, "Remove this") for each in chosen), select("", "Add…")]
    return [select("".join(chosen), "None" if spec.nullable else "" if chosen else "Choose…")]


@dataclass
class FormBuilder:
    page: Page
    references: References
    findings: list[Finding]

    def form(self) -> Subform:
        page = self.page
        folded = [name for name in page.folded if name != "id"]
        return self._subform(page.model, page.node, "", page.shown, folded)

    def _subform(
        self, model: type[Model], node: DraftNode, key: str, shown: list[str], folded: list[str]
    ) -> Subform:
        def controls(names: list[str]) -> list[Control]:
            return [
                self._control(model, node, specs_of(model)[name], f"{key}.{name}".lstrip("."))
                for name in names
            ]

        in_view, under = controls(shown), controls(folded)
        in_view += [each for each in under if each.widget == "hidden"]
        under = [each for each in under if each.widget != "hidden"]
        own = self.references.lists
        lists = [own[each] for each in listed(node.get("pools")) if each in own] if model is Pick else []
        return Subform(key, in_view, under, PARTS.get(model.__name__, ""), tag_of(node), lists)

    def _control(self, model: type[Model], node: DraftNode, spec: FieldSpec, key: str) -> Control:
        value = node.get(spec.name, spec.default)
        found = [each for each in self.findings if each.page is self.page and each.key == key]
        is_set = value != spec.default and spec.name not in ("id", "role")
        control = Control(key, spec.kind, *words_for(model, spec.name), found, is_set, many=spec.many)
        control.narrow = spec.name in _NARROW or (spec.kind in ("number", "value") and not spec.many)
        texts = [str(each) for each in listed(value)]
        is_own_item = self.page.is_item and key.startswith("effects.0.")
        if is_own_item and spec.name in ("id", "name"):
            control.widget, control.value = "hidden", "".join(texts)
        elif spec.name == "outcomes" and not (value or node.get("roll")):
            control.widget = "bare"  # Adding a roll brings them.
        elif spec.name == "spends" and not (value or node.get("options")):
            control.widget = "hidden"
        elif spec.kind == "part":
            self._entries(control, spec, value)
        elif spec.kind == "page":
            self._links(control, spec)
        elif spec.kind == "id" and model in SHARE_IDS:
            control.widget, control.selects = "select", [_options(self.references.twins(node), str(value))]
        elif spec.kind in ("option", "reference"):
            groups = self._groups(spec, texts)
            control.widget, control.selects = "select", _selects(spec, groups, texts)
            control.value = ", ".join(next(g[each] for g in groups.values() if each in g) for each in texts)
        elif spec.kind == "text" or (spec.kind == "line" and spec.many):
            control.widget, control.value = "text", "\n".join(texts)
            if spec.name in WITH_COMMAS:
                control.widget, control.value = "line", ", ".join(texts)
            control.rows = min(12, max(2, len(texts) + 1, len(control.value) // 60 + 1))
        elif spec.kind != "flag":
            control.widget, control.value = "hidden" if spec.kind == "id" else "line", ", ".join(texts)
        return control

    def _groups(self, spec: FieldSpec, chosen: list[str]) -> Groups:
        if spec.kind == "reference":
            groups = self.references.groups(spec.name)
        else:
            options = [each for each in spec.options if each not in self.references.foreign_stats]
            groups = {"": {each: value_label(spec.name, each) for each in options}}
        strays = [each for each in chosen if not any(each in names for names in groups.values())]
        return groups | {"Elsewhere": {each: self.references.name_elsewhere(each) for each in strays}}

    def _entries(self, control: Control, spec: FieldSpec, value: Any) -> None:
        for node in nodes(value):
            if model := spec.models.get(tag_of(node)):
                key = f"{control.key}.{len(control.entries)}" if spec.many else control.key
                control.entries.append(self._subform(model, node, key, *split(model, node)))
        control.noun = ADDS[spec.name]
        if self.page.is_item and control.key == "effects" and control.entries:
            control.widget = "bare"
        elif spec.many or not control.entries:
            barred = (Assign.__name__, *(("Pick", "Mark") if self.page.is_addon else ()))
            names = {tag: model.__name__ for tag, model in spec.models.items()}
            control.adds = [(tag, PARTS[name]) for tag, name in names.items() if name not in barred]

    def _summary(self, page: Page) -> str:
        if page.model is Pool:
            return ", ".join(map(name_of, nodes(page.node.get("features")))) or "Empty"
        return needs(page.node, self.references)

    def _links(self, control: Control, spec: FieldSpec) -> None:
        children = list(self.page.children(spec.name))
        ids = ["", *(str(each.node.get("id")) for each in children), ""]
        faulty = [each.page.path for each in self.findings if each.is_error]
        for at, child in enumerate(children):
            has_errors = any(path[: len(child.path)] == child.path for path in faulty)
            control.links.append(PageLink(child, self._summary(child), has_errors, ids[at], ids[at + 2]))
        noun = "list" if spec.models[""] is Pool else NOUNS.get(self.page.role, "one")
        if spec.name in ("drives", "backgrounds"):  # Each game has its own words for these.
            control.label, noun = self.page.title, self.page.title.lower().removesuffix("s")
        control.noun = f"Name of a new {noun}"
        if self.page.model is Pool and self.page.role == "look":
            control.noun = "New looks, with commas between"
