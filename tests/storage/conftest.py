import pytest

from game.storage.store import Store


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Zoë's home" / "jungle expedition"


@pytest.fixture
def store(folder):
    store = Store(folder)
    yield store
    store.close()
