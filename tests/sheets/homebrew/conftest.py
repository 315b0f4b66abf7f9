import pytest

from tests.authors import EXAMPLE
from tests.cast import Person
from tests.sheets.homebrew.brewing import Brew, Party


@pytest.fixture
def author(db):
    return Person()


@pytest.fixture
def brew(author):
    return Brew(author, EXAMPLE.encode())


@pytest.fixture
def wick(brew, owner):
    """A level 1 Lamplighter with Steady Hand, whose player was sent the link."""
    brew.share_with(owner)
    return owner.hero(brew.id, move="Steady Hand", flame="Amber")


@pytest.fixture
def party(author):
    return Party(author)
