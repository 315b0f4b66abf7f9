import pytest

from sheets.characters.commands.rolling import DICE
from sheets.common import events
from tests.support.monsters import GOBLIN, OGRE


@pytest.fixture
def goblin(campaign):
    return campaign.add_prep("monster", name="Goblin", answers=GOBLIN)


@pytest.fixture
def ogre(campaign):
    return campaign.add_prep("monster", name="Ogre", answers=OGRE)


@pytest.fixture
def dice(monkeypatch):
    """The faces that the server's dice will show. The test must use them all."""
    faces = []
    monkeypatch.setattr(DICE, "randint", lambda low, high: faces.pop(0))
    yield faces
    assert faces == []


@pytest.fixture
def sent(monkeypatch):
    """Every event that is published."""
    found = []
    monkeypatch.setattr(events, "_send", found.append)
    return found
