"""A campaign's colour and logo, ready for a layout."""

from campaigns.models import Look
from characters.look.palette import on_white
from characters.look.services import image_of
from printing.pdf.content import Brand
from printing.pdf.pictures import as_logo
from rules.engine.cache import cached


def brand_of(look: Look) -> Brand:
    return Brand(look.colour and on_white(look.colour), look.logo and _logo(look.logo))


@cached()  # A pack would read and convert it for each of its sheets. A tag never names another picture.
def _logo(tag: str) -> str:
    return as_logo(image) if (image := image_of(tag)) else ""
