"""Portraits, names, long text and numbers, as they are typed or chosen on a page."""

import pytest
from PIL import Image

from tests.characters.sheet.making import picture, url
from tests.support.table import Table, fresh
from tests.system.limits.caps import MB, capped, in_a_child, quickly
from tests.system.limits.doors import Browser


def save(owner, character, **fields):
    return owner.post(url("profile", character), **{"name": "Joan", "seen": fresh(character).profile_version} | fields)


@in_a_child
def test_portraits():
    table = Table.set()
    joan, owner = table.draft(), Browser(table.owner)

    def accepted(raw, megabytes):
        was = fresh(joan).portrait_tag
        with capped(megabytes, 30):
            save(owner, joan, portrait=raw).expect(302)
        assert fresh(joan).portrait_tag != was

    accepted(picture().read().ljust(15 * MB), 150)
    # Each has its own colour, since the same picture again is no change.
    for mode, colour, format, megabytes in [
        ("RGB", "red", "JPEG", 200),
        ("P", 0, "PNG", 200),
        ("RGBA", 0, "PNG", 400),
        ("L", 128, "WEBP", 1_300),
    ]:
        raw = picture(Image.new(mode, (10_000, 6_000), colour), format, compress_level=1, method=0).read()
        accepted(raw, megabytes)
    for raw, named in [
        (picture().read().ljust(15 * MB + 1), "over 15 MB"),
        (picture(Image.new("1", (10_000, 6_001))).read(), "more than 60 megapixels"),
    ]:
        with quickly():
            save(owner, joan, portrait=raw).expect(422, named)


@pytest.mark.postgresql
@in_a_child
def test_names_long_text_and_numbers():
    table = Table.set()
    joan, owner, gm = table.approved(), Browser(table.owner), Browser(table.gm)
    # Letters of four bytes, and the marks that give Markdown most to do.
    for letters in ("𝔍", "[", "*a ", "> ", "x"):
        name, text = (letters * 200)[:199] + ".", (letters * 50_000)[:49_999] + "."
        with capped(200, 20):
            save(owner, joan, name=name, description=text, biography=text).expect(302)
            owner.get(joan.get_absolute_url()).expect(200)
        with capped(600, 40):
            owner.get(url("sheet_pdf", joan)).expect(200)
        assert (fresh(joan).name, fresh(joan).biography) == (name, text)
    with quickly():
        save(owner, joan, name="n" * 201).expect(422, "at most 200 characters")
        save(owner, joan, biography="b" * 50_001).expect(422, "at most 50000 characters")
        awards = f"/campaigns/{table.campaign.id}/award/"
        gm.post(awards, character=joan.id, points=1_000_001).expect(422, "1,000,000")
        gm.post(awards, character=joan.id, points=1_000_000).expect(302)
