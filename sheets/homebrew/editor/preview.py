"""As much of a page as can be shown while it is incomplete."""

from pydantic import ValidationError

from rules.authoring.documents import Document
from rules.library import builtin
from rules.schema.choices import Choice
from rules.schema.feature import Feature
from rules.schema.playbook import Playbook
from rules.wording import asked
from sheets.homebrew.editor.field_specs import DraftNode, listed, name_of, nodes
from sheets.homebrew.editor.pages import Page
from sheets.homebrew.editor.references import References

_MOST_SHOWN = 40


def _feature(page: Page) -> Feature:
    """Leaves out each field, or entry of a list, that is at fault."""
    fields = page.node | {
        "id": "preview",
        "name": str(page.node.get("name") or "").strip()[:120] or "Unnamed",
    }
    while True:
        try:
            return Feature.model_validate(fields)
        except ValidationError as error:
            name, *rest = error.errors()[0]["loc"]
            value = fields.pop(str(name))
            if rest and isinstance(value, list):
                fields[str(name)] = [each for at, each in enumerate(value) if at != rest[0]]


def needs(node: DraftNode, references: References) -> str:
    def named(verb: str, field: str) -> list[str]:
        return [
            f"{verb} {references.names[each]}" for each in listed(node.get(field)) if each in references.names
        ]

    parts = [f"Level {node['min_level']}+"] if node.get("min_level") else []
    parts += [*named("Requires", "requires"), *named("Replaces", "replaces")]
    return " · ".join(parts + ([f"Up to {node['max_takes']} times"] if "max_takes" in node else []))


def _options(choice: Choice, references: References) -> str:
    lists = [references.lists[each] for each in getattr(choice, "pools", ()) if each in references.lists]
    return ", ".join(name_of(each) for page in lists for each in nodes(page.node.get("features")))


def preview_of(page: Page, references: References) -> list[tuple[Feature, str, list[tuple[str, str, str]]]]:
    """Each feature of the page, with its requirements and what it asks."""
    inner = [each for each in page.descend() if each.model is Feature and each.role != "look"]
    return [
        (
            feature,
            needs(each.node, references),
            [(choice.label, asked(choice), _options(choice, references)) for choice in feature.choices],
        )
        for each in inner[:_MOST_SHOWN]
        for feature in [_feature(each)]
    ]


def vitals_of(draft: Document) -> list[str]:
    """As its card will show them, or nothing while they are at fault."""
    facts = {name: draft.get(name) for name in ("game", "hp", "damage")}
    try:
        playbook = Playbook.model_validate(facts | {"id": "preview", "name": "Preview"})
    except ValidationError:
        return []
    return list(builtin(playbook.game).game.vitals(playbook).values())


def holders_for(page: Page, pages: list[Page]) -> list[Page]:
    """The features that could offer this list."""
    return [
        each for each in pages if each.model is Feature and each.role != "look" and each.parent is not page
    ]


def offered_by(page: Page, pages: list[Page]) -> list[Page]:
    """The features that have a choice from this list."""
    return [
        each
        for each in pages
        if any(page.node.get("id") in listed(pick.get("pools")) for pick in nodes(each.node.get("choices")))
    ]
