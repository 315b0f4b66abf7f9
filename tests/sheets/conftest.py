import pytest

from tests.support.campaigns import Party
from tests.support.clients import Person


@pytest.fixture
def gm(db):
    return Person()


@pytest.fixture
def party(gm):
    return Party(gm)


@pytest.fixture
def ada(party, fighter):
    """The owner's fighter: 24 HP and 2 armour."""
    return party.seat(fighter, "Ada")


@pytest.fixture
def bo(party):
    """Another player's wizard: 18 HP."""
    return party.seat(Person().hero("wizard"), "Bo")
