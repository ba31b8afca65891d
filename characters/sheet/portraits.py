"""Converts an uploaded picture to the JPEGs that are stored, without its metadata."""

from contextlib import suppress
from io import BytesIO
from threading import Lock
from typing import IO, NamedTuple

from django.utils.translation import gettext as _
from PIL import Image, ImageCms, ImageOps
from pillow_heif import register_heif_opener

from web.refusals import Refused

MAX_MEGABYTES = 15
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_MEGAPIXELS = 60
FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "HEIF")
# For a file chooser. Some systems know a HEIC file only by its ending.
ACCEPT = "image/jpeg,image/png,image/webp,image/gif,image/avif,image/heic,image/heif,.heic,.heif"
IMAGE, THUMBNAIL = (960, 960), (192, 192)
BAND = 128
PALE = 215  # Of 255.
# The largest picture takes 240 MB to decode, and four times that as WebP.
_one_at_a_time = Lock()
register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class Picture(NamedTuple):
    image: bytes
    thumbnail: bytes


def prepared(file: IO[bytes]) -> Picture:
    picture = _on("white", _read(file, IMAGE))
    # Faces are usually above the middle.
    return Picture(_jpeg(picture), _jpeg(ImageOps.fit(picture, THUMBNAIL, centering=(0.5, 0.3))))


def reduced_to(file: IO[bytes], size: tuple[int, int]) -> bytes:
    """One JPEG, for a logo or a banner. A white mark on a transparent ground is put on black, or it would vanish."""
    picture = _read(file, size)
    alpha, on_white = picture.getchannel("A"), _on("white", picture)
    vanishes = alpha.histogram()[0] and not any(on_white.convert("L").histogram()[:PALE])
    return _jpeg(_on("black", picture) if vanishes else on_white)


def _read(file: IO[bytes], size: tuple[int, int]) -> Image.Image:
    raw = file.read(MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise Refused(too_heavy())
    try:
        with _one_at_a_time, Image.open(BytesIO(raw), formats=FORMATS) as source:
            if source.width * source.height > MAX_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            return _upright(source, size)
    except Image.DecompressionBombError:
        message = _("That picture has more than %(limit)s megapixels. Choose a smaller one.")
        raise Refused(message % {"limit": MAX_MEGAPIXELS}) from None
    except Exception as error:  # Pillow's decoders raise many kinds for a damaged file.
        message = _("That file cannot be read as a picture. Choose a JPEG, PNG, HEIC, WebP, GIF or AVIF.")
        raise Refused(message) from error


def too_heavy() -> str:
    return _("That picture is over %(limit)s MB. Choose a smaller one.") % {"limit": MAX_MEGABYTES}


def _upright(source: Image.Image, size: tuple[int, int]) -> Image.Image:
    """No larger than `size`, and in sRGB."""
    picture = _reduced(source)
    picture.thumbnail(size, Image.Resampling.LANCZOS)
    picture = ImageOps.exif_transpose(picture).convert("RGBA")
    if profile := source.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            ImageCms.profileToProfile(picture, BytesIO(profile), ImageCms.createProfile("sRGB"), inPlace=True)
    return picture


def _on(colour: str, picture: Image.Image) -> Image.Image:
    """A new canvas has none of the file's metadata."""
    canvas = Image.new("RGB", picture.size, colour)
    canvas.paste(picture, mask=picture)
    return canvas


def _reduced(source: Image.Image) -> Image.Image:
    """To about twice the size that is kept, a band at a time, as each conversion of the whole would copy it."""
    source.draft(None, (2 * IMAGE[0], 2 * IMAGE[1]))
    (width, height), factor = source.size, max(1, max(source.size) // (2 * max(IMAGE)))
    tops = range(0, height, BAND * factor)
    bands = [_scalable(source.crop((0, top, width, min(height, top + tops.step)))).reduce(factor) for top in tops]
    whole = Image.new(bands[0].mode, (bands[0].width, sum(band.height for band in bands)))
    whole.info = bands[0].info
    for number, band in enumerate(bands):
        whole.paste(band, (0, number * BAND))
    return whole


def _scalable(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # Sixteen-bit grey, which a plain conversion would clip to white.
        return picture.point(lambda value: value / 256).convert("L")
    return picture.convert("RGBA" if picture.mode == "P" else "L") if picture.mode in ("P", "1") else picture


def _jpeg(picture: Image.Image) -> bytes:
    file = BytesIO()
    picture.save(file, "JPEG", quality=85, optimize=True)
    return file.getvalue()
