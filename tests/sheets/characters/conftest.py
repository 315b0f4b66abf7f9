import pytest


@pytest.fixture
def wizard(owner):
    """INT +0, with a spellbook."""
    return owner.hero("wizard", caveat="Spellbook", spells=["Fireball", "Darkness"], move="Counterspell")


@pytest.fixture
def cleric(owner):
    """WIS +0."""
    return owner.hero("cleric", invocations=["Cure Wounds", "Sanctuary"], move="Compel")
