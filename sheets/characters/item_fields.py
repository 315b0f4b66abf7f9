from typing import Any

from pydantic import BaseModel, ConfigDict

from sheets.common.fields import Amount


class ItemFields(BaseModel):
    """What a player sets on an item, and is stored as given.

    A field here is taken by `add_item` and `edit_item`, shown by the API, and kept in exports.
    """

    model_config = ConfigDict(use_attribute_docstrings=True)

    weight: Amount = 0
    """Of one."""
    equipped: bool = False


def item_fields_of(source: object) -> dict[str, Any]:
    return {name: getattr(source, name) for name in ItemFields.model_fields}
