import pytest

from tests.support.clients import Person
from tests.support.homebrew import Brew, Party
from tests.support.playbooks import EXAMPLE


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
