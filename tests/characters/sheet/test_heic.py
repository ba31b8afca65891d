"""Pictures as iPhones take them."""

import base64
from io import BytesIO

import pytest
from PIL import ExifTags, Image

from characters.sheet import portraits
from exchange.character_files.pictures import from_text
from tests.characters.sheet.making import picture, url
from web.refusals import Refused


@pytest.fixture(scope="module")
def heic():
    """Taken with the phone on its side: red on the left, to be shown on top."""
    photo, exif = Image.new("RGB", (128, 64), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 64, 64))
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Home address"})
    raw = picture(photo, "HEIF", exif=exif.tobytes()).read()
    assert b"ftypheic" in raw and b"Home address" in raw
    return raw


def test_it_is_turned_upright_once_and_loses_its_metadata(heic):
    in_a_file = f"data:image/heic;base64,{base64.b64encode(heic).decode()}"
    for made in portraits.prepared(BytesIO(heic)), from_text(in_a_file, "portrait"):
        kept = Image.open(BytesIO(made.image))
        assert (kept.format, kept.size) == ("JPEG", (64, 128))
        assert kept.getpixel((32, 20)) == pytest.approx((255, 0, 0), abs=12)
        assert b"Home address" not in made.image + made.thumbnail


def test_one_that_is_cut_short_or_too_large_is_refused(heic, monkeypatch):
    with pytest.raises(Refused, match="cannot be read as a picture"):
        portraits.prepared(BytesIO(heic[: len(heic) // 2]))
    monkeypatch.setattr(portraits, "MAX_MEGAPIXELS", 0.008)
    with pytest.raises(Refused, match="megapixels"):
        portraits.prepared(BytesIO(heic))


def test_the_file_chooser_offers_it(table, client_of):
    assert "image/heic,image/heif,.heic" in client_of(table.owner).get(url("profile", table.draft())).text
