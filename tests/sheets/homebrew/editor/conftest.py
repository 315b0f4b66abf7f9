import pytest

from sheets.homebrew.editor.starters import blank_draft
from tests.support.editor import Desk
from tests.support.playbooks import lamplighter


@pytest.fixture
def blank(owner):
    return Desk(owner, blank_draft("woa") | {"name": "Gravedigger"})


@pytest.fixture
def lamp(owner):
    return Desk(owner, lamplighter())
