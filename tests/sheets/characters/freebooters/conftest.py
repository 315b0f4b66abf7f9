import pytest

from tests.support.freebooters import freebooter


@pytest.fixture
def hero(owner):
    return freebooter(owner)
