import pytest
from terminal_support import Cajun


@pytest.fixture
def cajun(tmp_path):
    return Cajun(tmp_path)
