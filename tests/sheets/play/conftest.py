import pytest

from sheets.models import Change, Character, Grant, Item, Pick
from tests.cast import Hero

FIGHTER_ROWS = {}


@pytest.fixture
def fighter(request, owner):
    """The usual fighter, built through the API once and then put back row by row, which is far quicker."""
    if not FIGHTER_ROWS:
        hero = request.getfixturevalue("fighter")
        FIGHTER_ROWS[Character] = list(Character.objects.filter(id=hero.id).values())
        for model in (Pick, Item, Grant, Change):
            FIGHTER_ROWS[model] = list(model.objects.filter(character=hero.id).values())
        return hero
    for model, rows in FIGHTER_ROWS.items():
        owned = dict.fromkeys(rows[0].keys() & {"owner_id", "actor_id"}, owner.player.id)
        model.objects.bulk_create(model(**row | owned) for row in rows)
    return Hero(owner, FIGHTER_ROWS[Character][0]["id"])


@pytest.fixture
def wizard(owner):
    """INT +0, with a spellbook."""
    return owner.hero("wizard", caveat="Spellbook", spells=["Fireball", "Darkness"], move="Counterspell")


@pytest.fixture
def cleric(owner):
    """WIS +0."""
    return owner.hero("cleric", invocations=["Cure Wounds", "Sanctuary"], move="Compel")
