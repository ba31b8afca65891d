"""The portrait and the QR codes, as SVG. Their libraries are imported late, so that the command starts sooner."""

from base64 import b64encode
from io import BytesIO

FRAME = (400, 480)  # The masthead's, at about 300 dots an inch.


def framed(portrait: bytes) -> str:
    """A JPEG inside an SVG, because only text can be passed to Typst without a file on disk."""
    from PIL import Image, ImageOps

    with Image.open(BytesIO(portrait)) as source:
        source.draft("RGB", FRAME)
        # Faces are usually above the middle.
        picture = ImageOps.fit(source.convert("RGBA"), FRAME, Image.Resampling.BILINEAR, centering=(0.5, 0.3))
    paper, jpeg = Image.new("RGB", FRAME, "white"), BytesIO()
    paper.paste(picture, mask=picture)
    paper.save(jpeg, "JPEG", quality=88)
    size = 'width="{}" height="{}"'.format(*FRAME)
    address = f"data:image/jpeg;base64,{b64encode(jpeg.getvalue()).decode()}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}><image {size} href="{address}"/></svg>'


def qr_code(address: str) -> str:
    import segno

    # Trying all eight masks is most of the work, and a reader takes any of them.
    svg = segno.make_qr(address, error="m", mask=2).svg_inline(border=0)
    return svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
