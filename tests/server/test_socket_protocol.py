"""The frames that the server makes for itself are those that `websockets` would."""

import pytest
from websockets.frames import Frame, Opcode

from cajun_cards.server.socket_protocol import text_frame


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_frame_of_each_length(size):
    text = b"x" * size
    assert text_frame(text) == Frame(Opcode.TEXT, text).serialize(mask=False)
