import pytest


@pytest.fixture
def means_each_click():
    """These tests are about what the page makes of quick taps."""
    return False
