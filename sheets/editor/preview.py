"""As much of a page as can be shown while it is incomplete."""

from pydantic import ValidationError

from rules.schema.feature import Feature
from rules.wording import asked
from sheets.editor.pages import Page
from sheets.editor.references import References
from sheets.editor.shapes import listed, nodes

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


def _needs(feature: Feature, references: References) -> str:
    names = {key: name for group in references.features.values() for key, name in group.items()}
    parts = [f"Level {feature.min_level}+"] if feature.min_level else []
    parts += [f"Requires {names[each]}" for each in feature.requires if each in names]
    parts += [f"Replaces {names[each]}" for each in listed(feature.replaces) if each in names]
    return " · ".join(parts + [f"Up to {feature.max_takes} times"] * (feature.max_takes > 1))


def preview_of(page: Page, references: References) -> list[tuple[Feature, str, list[tuple[str, str]]]]:
    """Each feature of the page, with its requirements and what it asks."""
    inner = [each for each in page.descend() if each.model is Feature and each.role != "look"]
    return [
        (feature, _needs(feature, references), [(each.label, asked(each)) for each in feature.choices])
        for feature in map(_feature, inner[:_MOST_SHOWN])
    ]


def offered_by(page: Page, pages: list[Page]) -> list[Page]:
    """The features that have a choice from this list."""
    return [
        each
        for each in pages
        if any(page.node.get("id") in listed(pick.get("pools")) for pick in nodes(each.node.get("choices")))
    ]
