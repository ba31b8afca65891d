"""Pictures and QR codes, as SVG. Their libraries are imported late, so that the command starts sooner."""

from base64 import b64encode
from io import BytesIO
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

FRAME = (400, 480)  # The masthead's, at about 300 dots an inch.
LOGO = (480, 160)  # No logo is printed more than three times as wide as it is high.


def framed(portrait: bytes) -> str:
    """A JPEG inside an SVG, because only text can be passed to Typst without a file on disk."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(portrait)) as source:
        source.draft("RGB", FRAME)
        # Faces are usually above the middle.
        picture = ImageOps.fit(source.convert("RGBA"), FRAME, Image.Resampling.BILINEAR, centering=(0.5, 0.3))
    paper = Image.new("RGB", FRAME, "white")
    paper.paste(picture, mask=picture)
    return _wrapped(paper, *FRAME)


def as_logo(image: bytes) -> str:
    from PIL import Image

    with Image.open(BytesIO(image)) as source:
        picture = source.convert("RGB")
    picture.thumbnail(LOGO, Image.Resampling.LANCZOS)
    return _wrapped(picture, picture.width, max(picture.height, picture.width * LOGO[1] // LOGO[0]))


def _wrapped(picture: "Image", width: int, height: int) -> str:
    picture.save(jpeg := BytesIO(), "JPEG", quality=88)
    size = f'width="{width}" height="{height}"'
    address = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


def qr_code(address: str) -> str:
    import segno

    # Trying all eight masks is most of the work, and a reader takes any of them.
    svg = segno.make_qr(address, error="m", mask=2).svg_inline(border=0)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
