"""A portrait, cut to the frame of the masthead."""

from base64 import b64encode
from io import BytesIO

from PIL import Image, ImageOps

FRAME = (400, 480)  # About 300 dots an inch as printed.


def framed(portrait: bytes) -> str:
    """A JPEG inside an SVG, because only text can be passed to Typst without a file on disk."""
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
