import re
from io import BytesIO
from itertools import product
from zipfile import ZipFile

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image
from pypdf import PdfReader

from campaigns import invitations
from campaigns.models import Picture
from characters.look import palette, services
from characters.sheet import sharing
from exchange.account_data.download import write_archive
from tests.exchange.campaign_files.files import exported, imported
from tests.support.table import fresh

GREEN = "#2a6630"


def png(size=(60, 60), colour="navy", border=0):
    picture, file = Image.new("RGBA", size), BytesIO()
    picture.paste(colour, (border, border, size[0] - border, size[1] - border))
    picture.save(file, "PNG")
    return SimpleUploadedFile("mark.png", file.getvalue())


def dress(table):
    for kind in services.SIZES:
        services.set_picture(table.campaign, table.gm, kind, services.prepared(kind, png()))
    services.set_colour(table.campaign, table.gm, GREEN)


@pytest.fixture
def save(table, client_of):
    def post(part, by=table.gm, **fields):
        response = client_of(by).post(reverse("look", args=[table.campaign.id]), {"part": part, **fields})
        table.campaign.refresh_from_db()
        return response

    return post


def test_a_picture_is_reduced_replaced_and_removed(table, save, client_of):
    save("logo", picture=png())
    save("banner", picture=png())
    old = reverse("look_picture", args=[table.campaign.banner_tag])
    save("banner", picture=png((2000, 500)))
    new, visitor = reverse("look_picture", args=[table.campaign.banner_tag]), client_of(None)
    assert Image.open(BytesIO(visitor.get(new).content)).size == (1600, 400)
    assert visitor.get(old).status_code == 404
    save("banner", remove="yes")
    assert (table.campaign.banner_tag, visitor.get(new).status_code) == ("", 404)
    assert Picture.objects.get().tag == table.campaign.logo_tag


def test_bad_input_is_explained_and_changes_nothing(table, save):
    dress(table)
    before = table.campaign.look
    for part, fields, said in (
        ("logo", {"picture": SimpleUploadedFile("a.png", b"words")}, "cannot be read as a picture"),
        ("banner", {}, "Choose a picture first"),
        ("colour", {"colour": "red"}, "such as #2a6630"),
        ("font", {}, "the logo, the banner or the colour"),
    ):
        response = save(part, **fields)
        assert (response.status_code, said in response.text) == (422, True)
    assert save("colour", by=table.owner, colour="#000000").status_code == 403
    assert table.campaign.look == before


def test_a_colour_is_set_and_removed(table, save):
    save("colour", colour="#FFEE00")
    assert table.campaign.colour == "#ffee00"
    save("colour", colour="#ffee00", remove="yes")
    assert table.campaign.colour == ""


@pytest.mark.parametrize(("mark", "ground"), [("white", 0), ("navy", 255)])
def test_a_transparent_logo_gets_a_ground_that_shows_it(mark, ground):
    image = Image.open(BytesIO(services.prepared("logo", png(colour=mark, border=24))))
    assert image.convert("L").getpixel((0, 0)) == ground


def test_any_colour_passes_aa_on_every_background_in_both_schemes():
    def contrast(*colours):
        darker, lighter = sorted(map(palette.luminance, colours))
        return (lighter + 0.05) / (darker + 0.05)

    def values(css, name):
        return re.findall(rf"--{name}: (#[0-9a-f]{{6}})", css)

    site = (settings.STATICFILES_DIRS[0] / "css" / "site.css").read_text(encoding="utf-8")
    grounds = ("paper", "surface", "sunken", "on-accent", "warn-soft", "info-soft", "bad-soft", "secret-soft")
    for channels, scheme in product(product(("00", "80", "ff"), repeat=3), (0, 1)):
        css = palette.style_sheet("#" + "".join(channels))
        accent, hover, soft = (values(css, name)[scheme] for name in ("accent", "accent-hover", "accent-soft"))
        pairs = [*product((accent, hover), (soft, *(values(site, name)[scheme] for name in grounds)))]
        pairs += [(values(site, name)[scheme], soft) for name in ("ink", "muted")]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, channels


def test_the_look_reaches_the_head_the_invitation_and_every_web_sheet(table, client_of):
    joan = table.approved()
    sharing.open_link(joan)
    dress(table)
    invitation = invitations.invite(table.campaign, table.gm).get_absolute_url()
    colour = reverse("accent", args=[GREEN[1:]]) + "?campaign"
    for user, address in (
        (table.owner, table.campaign.get_absolute_url()),
        (table.owner, joan.get_absolute_url()),
        (None, reverse("shared", args=[fresh(joan).link_token])),
        (None, invitation),
    ):
        page = client_of(user).get(address).text
        assert (table.campaign.logo_tag in page, page.count(colour)) == (True, 1), address
    assert table.campaign.banner_tag in page
    assert f"--accent: {GREEN}" in client_of(None).get(colour).text


def test_the_logo_and_colour_are_printed_on_sheets_and_badges(table, client_of):
    joan, gm = table.approved(), client_of(table.gm)
    layouts = ("sheet", "summary", "pocket", "booklet", "badge")
    addresses = [f"{reverse('sheet_pdf', args=[joan.id])}?layout={layout}" for layout in layouts]
    dress(table)
    for address in (*addresses, reverse("badges_pdf", args=[table.campaign.id])):
        page = PdfReader(BytesIO(gm.get(address).content)).pages[0]
        fills = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) scn", page.get_contents().get_data())
        assert any(float(green) > 2 * float(red) for red, green, _blue in fills), address
        assert len(page.images) == 1, address


def test_the_look_travels_in_the_campaign_file_and_a_gms_download(table):
    dress(table)
    services.set_picture(table.campaign, table.gm, "banner", banner := services.prepared("banner", png((1700, 200))))
    twin = imported(table.other_gm, exported(table.campaign))
    services.set_picture(table.campaign, table.gm, "banner", None)
    assert (twin.colour, services.image_of(twin.banner_tag)) == (GREEN, banner)
    write_archive(table.gm, file := BytesIO())
    with ZipFile(file) as archive:
        assert GREEN in archive.read("campaigns.json").decode()
        assert [name[-8:] for name in archive.namelist() if name.endswith(".jpg")] == ["logo.jpg"]
