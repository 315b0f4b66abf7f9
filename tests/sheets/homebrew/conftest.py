import pytest

from tests.support.homebrew import HomebrewClient
from tests.support.playbooks import EXAMPLE


@pytest.fixture
def author(gm):
    """Also the GM, so that the campaign can offer what they write."""
    return gm


@pytest.fixture
def homebrew(author):
    return HomebrewClient(author, EXAMPLE.encode())


@pytest.fixture
def homebrew_hero(homebrew, owner):
    """A level 1 Lamplighter with Steady Hand, whose player was sent the link."""
    homebrew.share_with(owner)
    return owner.hero(homebrew.id, move="Steady Hand", flame="Amber")
