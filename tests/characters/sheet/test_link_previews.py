import re
from html import unescape

import pytest
from django.urls import reverse

from characters.cast import retirement
from characters.sheet import alternate_identities, portraits, profile, sharing
from tests.characters.sheet.linked import MODULES, morgana
from tests.characters.sheet.making import give_portrait, picture, url
from tests.support.table import Table


def tags(response):
    found = re.findall(
        r'<meta (?:property|name)="((?:og|twitter):[\w:]+|description)" content="([^"]*)">', response.text
    )
    return {name: unescape(content) for name, content in found}


def test_a_link_previews_the_name_description_and_portrait_and_nothing_else(joan, client, settings):
    settings.SITE_URL, name = "https://games.example", 'Joan "><b>'
    profile.describe(joan, 1, name, "Tall &\n\ncurious.", "She forged her diploma.")
    address = f"https://games.example/s/{joan.link_token}/"
    image = f"{address}portrait.jpg?v={joan.portrait_tag}"
    shared = {"title": name, "description": "Tall & curious.", "image": image, "image:alt": f"Portrait of {name}"}
    assert tags(client.get(url("shared", joan))) == {
        **{f"{kind}:{key}": text for kind in ("og", "twitter") for key, text in shared.items()},
        "description": "Tall & curious.",
        "og:type": "website",
        "og:site_name": "Pointwright",
        "og:url": address,
        "og:image:type": "image/jpeg",
        "twitter:card": "summary",
    }


def test_a_bare_character_previews_its_game_and_a_long_description_is_cut(table, client):
    joan = table.draft()
    sharing.open_link(joan)
    bare = tags(client.get(url("shared", joan)))
    assert bare["og:description"] == "A character for Rules To Live By."
    assert not [name for name in bare if "image" in name]
    profile.describe(joan, 1, "Joan", "word " * 100, "")
    assert len(tags(client.get(url("shared", joan)))["og:description"]) == 200


@pytest.mark.parametrize(
    "end", [lambda joan: sharing.revoke_link(joan), lambda joan: retirement.archive(joan, joan.owner)]
)
def test_the_image_needs_only_the_link_and_ends_with_it(joan, client, end):
    address = url("shared", joan)
    image = tags(client.get(address))["og:image"]
    assert client.get(image)["Content-Type"] == "image/jpeg"
    end(joan)
    assert (client.get(image).status_code, tags(client.get(address))) == (404, {})


def test_an_identitys_preview_has_nothing_of_its_owner_even_when_the_owner_asks(db, client, client_of):
    table = Table.set(modules=MODULES)
    witch = morgana(table)
    profile.describe(witch, 1, witch.name, "A witch.", "")
    give_portrait(witch)
    alternate_identities.describe(witch, "count", 1, "Mr Grey", "")
    alternate_identities.open_link(witch, "count")
    address = reverse("shared", args=[witch.faces.get().link_token])
    assert "og:image" not in tags(client.get(address))
    alternate_identities.set_portrait(witch, "count", portraits.prepared(picture()))
    preview = tags(client_of(table.owner).get(address))
    assert preview == tags(client.get(address))
    assert (preview["og:title"], client.get(preview["og:image"]).status_code) == ("Mr Grey", 200)
    hers = (witch.name, witch.id, witch.portrait_tag, witch.description, str(table.owner))
    assert not [word for word in hers if word in " ".join(preview.values())]


def test_a_page_that_needs_an_account_has_no_preview(joan, owner):
    assert tags(owner.get(url("character", joan))) == tags(owner.get(url("character", joan), {"as": "player"})) == {}
