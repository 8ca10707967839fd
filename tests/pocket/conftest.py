import pytest
from file_server import FileServer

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
