import pytest

from sheets.characters.commands.rolling import DICE
from sheets.common import events
from tests.support.prep import GOBLIN, OGRE, Prepared


@pytest.fixture
def party(gm):
    return Prepared(gm)


@pytest.fixture
def goblin(party):
    return party.add("monster", name="Goblin", answers=GOBLIN)


@pytest.fixture
def ogre(party):
    return party.add("monster", name="Ogre", answers=OGRE)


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
