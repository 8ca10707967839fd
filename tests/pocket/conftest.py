import pytest
from file_server import FileServer
from phone import Phone

from cajun_cards.pocket.build.folder import build


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of a pocket, as `cajun pocket` writes it. Tests must not change it."""
    folder = tmp_path_factory.mktemp("pocket") / "cards"
    build(folder)
    return folder


@pytest.fixture
def files(built):
    """A plain file server, with the pocket in a folder of its own."""
    with FileServer(built) as server:
        yield server


@pytest.fixture
def new_phone(tmp_path, monkeypatch):
    """Opens the pocket's Python in this process: afresh, or on what another had stored."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    phones = []

    def open_one(stored=b""):
        phones.append(Phone(tmp_path / f"phone {len(phones)}", stored))
        return phones[-1]

    yield open_one
    for one in phones:
        one.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()
