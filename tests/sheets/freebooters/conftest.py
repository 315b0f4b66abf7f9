import pytest

from tests.sheets.freebooters.rolling_up import freebooter


@pytest.fixture
def hero(owner):
    return freebooter(owner)
