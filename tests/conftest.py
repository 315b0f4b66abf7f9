import pytest

from tests.cast import Person


@pytest.fixture
def owner(db):
    return Person()


@pytest.fixture
def stranger(db):
    return Person()


@pytest.fixture
def fighter(owner):
    """24 HP, STR +2, chainmail and a shield: 2 armour, and 7 of 10 Load."""
    return owner.hero(
        "fighter",
        background="Champion",
        defences="Chainmail and Adventuring Gear",
        supplies=["Shield", "22 Coins"],
        range="Close",
        enhancements=["Grisly", "Sharp or Spiked"],
        quality="Impressive Poise",
        move="Bend Bars, Lift Gates",
    )
