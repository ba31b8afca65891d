"""The QR code and revision number that identify one printing of a sheet."""

import datetime

from printing.pdf.text import one_line
from printing.pdf.translation import gettext as _


def edition(revision: int | str | None, date: datetime.date | None) -> str:
    words = [] if revision in (None, "") else [_("Revision %(revision)s") % {"revision": revision}]
    return one_line(" · ".join([*words, f"{date.day} {date:%b %Y}"] if date else words))


def qr_code(address: str) -> str:
    """As SVG."""
    import segno

    # Trying all eight masks is most of the work, and a reader takes any of them.
    svg = segno.make_qr(address, error="m", mask=2).svg_inline(border=0)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
