"""A link to pass on, and its QR code."""

from io import BytesIO
from typing import NamedTuple


class Invite(NamedTuple):
    url: str

    @property
    def qr(self) -> str:
        """An SVG element, which serves in a page or as a file."""
        import segno  # it is slow to import, and a pocket never needs it

        drawing = BytesIO()
        segno.make(self.url).save(
            drawing, "svg", xmldecl=False, border=2, omitsize=True, light="#fff"
        )
        return drawing.getvalue().decode()
