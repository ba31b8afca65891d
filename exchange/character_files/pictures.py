"""Portraits as text inside a file."""

import base64
from io import BytesIO

from django.utils.translation import gettext as _
from PIL import Image

from characters.sheet import portraits
from characters.sheet.portraits import Picture
from rules.engine import Unreadable
from web.refusals import Refused


def as_text(image: bytes | memoryview | None) -> str:
    return f"data:image/jpeg;base64,{base64.b64encode(image).decode()}" if image else ""


def from_text(text: str, place: str) -> Picture:
    try:
        raw = base64.b64decode(text.partition(",")[2])
        picture = portraits.prepared(BytesIO(raw))
    except ValueError:
        raise Unreadable(_("is not valid base64"), place) from None
    except Refused as refusal:
        raise Unreadable(refusal.message, place) from None
    # Encoding a JPEG again would blur it a little more at each move.
    return picture._replace(image=raw) if _is_bare(raw) else picture


def _is_bare(raw: bytes) -> bool:
    """Whether it is as the site would have stored it: small, and nothing but pixels."""
    with Image.open(BytesIO(raw)) as image:
        small = max(image.size) <= max(portraits.IMAGE) and len(raw) < 1024 * 1024
        segments = [(name, len(held)) for name, held in getattr(image, "applist", ())]
        plain = (image.format, image.mode, segments) == ("JPEG", "RGB", [("APP0", 14)])
    return small and plain and raw.find(b"\xff\xd9", raw.find(b"\xff\xda")) == len(raw) - 2
