import pytest

from ..support.visitors import Party


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def lobby():
    return Party()


@pytest.fixture
def party():
    """Ana, Ben, Cy and Di, each with the gift of their seat's number, and a real die that a test can place."""
    return Party().start(real="on")
