"""From an uploaded picture to the two JPEGs that are kept. Only its pixels survive."""

from contextlib import suppress
from io import BytesIO
from typing import IO, NamedTuple

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps

from accounts.refusals import Refused

MAX_MEGABYTES = 15
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 60
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF")
IMAGE, THUMBNAIL = (960, 960), (192, 192)


class Picture(NamedTuple):
    image: bytes
    thumbnail: bytes


def prepared(file: IO[bytes]) -> Picture:
    raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise Refused(too_heavy())
    try:
        with Image.open(BytesIO(raw), formats=FORMATS) as source:
            if source.width * source.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            picture = _flattened(source)
    except Image.DecompressionBombError:
        message = _("That picture has more than %(limit)s megapixels. Choose a smaller one.")
        raise Refused(message % {"limit": MAX_MEGAPIXELS}) from None
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        raise Refused(_("That file cannot be read as a picture. Choose a JPEG, PNG, WebP, GIF or AVIF.")) from error
    # Faces are usually above the middle.
    return Picture(_jpeg(picture), _jpeg(ImageOps.fit(picture, THUMBNAIL, centering=(0.5, 0.3))))


def too_heavy() -> str:
    return _("That picture is over %(limit)s MB. Choose a smaller one.") % {"limit": MAX_MEGABYTES}


def _flattened(source: Image.Image) -> Image.Image:
    """Small, upright, in sRGB, and on a new white canvas that has none of the file's metadata."""
    picture = source
    if source.mode.startswith("I"):  # Sixteen-bit grey, which a plain conversion would clip to white.
        picture = source.point(lambda value: value / 256).convert("L")
    elif source.mode in ("P", "1"):  # These cannot be scaled smoothly.
        picture = source.convert("RGBA" if source.mode == "P" else "L")
    picture.thumbnail(IMAGE, Image.Resampling.LANCZOS)
    picture = ImageOps.exif_transpose(picture).convert("RGBA")
    if profile := source.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    canvas = Image.new("RGB", picture.size, "white")
    canvas.paste(picture, mask=picture)
    return canvas


def _jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=85, optimize=True)
    return file.getvalue()
