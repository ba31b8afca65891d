from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms

from characters.cast import retirement
from characters.models import Portrait
from characters.sheet import portraits, profile
from tests.characters.sheet.making import picture, url, words
from tests.support.table import fresh
from web.refusals import Stale


@pytest.fixture
def save(joan, owner):
    return lambda **fields: owner.post(url("profile", joan), {"name": "Joan", "seen": 1} | fields)


def test_a_repeated_save_acts_once(joan, save):
    assert [save(name="Ἀθηνᾶ", biography="Born").status_code for _ in range(2)] == [302, 302]
    assert (fresh(joan).name, fresh(joan).biography, fresh(joan).profile_version) == ("Ἀθηνᾶ", "Born", 2)


def test_a_second_tab_keeps_its_words_and_overwrites_only_when_told_to(joan, save):
    save(biography="First tab")
    response = save(biography="Second tab")
    assert response.status_code == 409
    assert "Biography First tab" in words(response)
    assert "Second tab</textarea>" in response.text
    assert 'name="seen" value="1"' in response.text
    assert save(biography="Second tab", overwrite=1).status_code == 409
    assert fresh(joan).biography == "First tab"
    save(biography="Second tab", overwrite=2)
    assert fresh(joan).biography == "Second tab"


def test_of_two_saves_at_once_one_is_told(table, at_once):
    character = table.draft()
    results = at_once(*(lambda n=name: profile.describe(fresh(character), 1, n, "", "") for name in "AB"))
    assert {type(result) for result in results} == {type(None), Stale}


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name": " "}, "Name: This field is required"),
        ({"name": "n" * 201}, "at most 200 characters"),
        ({"description": "d" * 50_001}, "at most 50000 characters"),
        ({"description": "a\0b"}, "Description: Null characters"),
    ],
)
def test_a_wrong_value_is_named_and_the_rest_is_kept(joan, save, fields, message):
    response = save(biography="Kept", **fields)
    assert response.status_code == 422
    assert message in words(response)
    assert "Kept</textarea>" in response.text
    assert fresh(joan).profile_version == 1


def test_a_line_break_counts_as_one_character(joan, save):
    save(biography="a\r\n" * 24_999 + "bb")
    assert len(fresh(joan).biography) == 50_000


def test_a_retired_character_does_not_change(table, joan, save):
    retirement.retire(joan, table.gm)
    response = save(biography="Kept", remove_portrait="yes")
    assert "Restore the character first" in response.text
    assert "Kept</textarea>" in response.text
    assert (fresh(joan).biography, Portrait.objects.count()) == ("", 1)


def test_a_portrait_is_turned_upright_and_loses_its_metadata(joan, owner, save):
    photo, exif = Image.new("RGB", (2000, 1000), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1000, 1000))
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Home address"})
    colours = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    save(portrait=picture(photo, "JPEG", exif=exif, comment="Home address", icc_profile=colours))
    image, small = (owner.get(url("portrait", joan), query).content for query in ({}, {"size": "small"}))
    assert b"Home address" not in image + small
    upright = Image.open(BytesIO(image))
    assert (upright.size, Image.open(BytesIO(small)).size) == ((480, 960), (192, 192))
    assert upright.getpixel((240, 100)) == pytest.approx((255, 0, 0), abs=5)
    assert fresh(joan).portrait_tag != joan.portrait_tag


def test_a_large_picture_is_scaled_with_no_seams_and_turned_upright():
    photo, exif = Image.new("RGB", (4001, 1001), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 4001, 500))
    exif[ExifTags.Base.Orientation] = 3
    kept = Image.open(BytesIO(portraits.prepared(picture(photo, exif=exif)).image))
    assert kept.size == (960, 240)
    assert all(kept.getpixel((9, y))[2] > 240 and kept.getpixel((9, 239 - y))[0] > 240 for y in range(110))


@pytest.mark.parametrize(
    ("mode", "colour", "format", "grey"),
    [
        ("RGBA", (0, 0, 0, 0), "PNG", 255),
        ("LA", (90, 255), "PNG", 90),
        ("I;16", 32768, "PNG", 128),
        ("1", 0, "PNG", 0),
        ("P", (90, 90, 90), "GIF", 90),
        ("CMYK", (0, 0, 0, 255), "JPEG", 0),
        ("RGB", (90, 90, 90), "WEBP", 90),
        ("RGB", (90, 90, 90), "AVIF", 90),
    ],
)
def test_each_kind_of_picture_keeps_its_tone(mode, colour, format, grey):
    made = portraits.prepared(picture(Image.new(mode, (1000, 50), colour), format))
    assert Image.open(BytesIO(made.image)).getpixel((5, 5)) == pytest.approx((grey,) * 3, abs=3)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: b"", "cannot be read"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "cannot be read"),
        (lambda: picture(Image.effect_noise((200, 200), 50)).read()[:999], "cannot be read"),
    ],
)
def test_a_bad_portrait_is_explained_and_costs_neither_the_words_nor_the_old_one(joan, save, content, message):
    response = save(biography="Kept", portrait=SimpleUploadedFile("face.png", content()))
    assert response.status_code == 422
    assert message in response.text
    assert 'name="seen" value="2"' in response.text
    assert (fresh(joan).biography, fresh(joan).portrait_tag) == ("Kept", joan.portrait_tag)


def test_a_portrait_can_be_removed(joan, owner, save):
    save(remove_portrait="yes")
    assert owner.get(url("portrait", joan)).status_code == 404
    assert "portrait.jpg" not in owner.get(url("character", joan)).text
