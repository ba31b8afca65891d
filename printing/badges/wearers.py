"""Who wears a badge in a campaign, and with what code."""

from collections.abc import Iterable, Mapping

from django.utils.crypto import salted_hmac

from campaigns.models import Campaign
from characters import sheets
from characters.models import Character
from characters.sheet.alternate_identities import faces_of
from printing.badges.codes import Cipher
from printing.branding import brand_of
from printing.game_extras import aids_of
from printing.pdf.cards import badge_cards
from printing.pdf.content import Content, Printable
from rules.engine import Sheet
from rules.engine.collation import fold
from rules.pinning import pinned


def cipher_of(campaign: Campaign, entries: Mapping[str, str]) -> Cipher:
    return Cipher(salted_hmac("badge codes", campaign.id, algorithm="sha256").hexdigest(), entries)


def badges_of(character: Character, cipher: Cipher) -> list[Content]:
    """With one for each alternate identity, whose codes tell of the character behind it."""
    campaign, sheet = character.campaign, sheets.sheet_in_force(character)
    rules = pinned(campaign.rules_id)
    faces = faces_of(character, sheet).values()
    # A face that has never been saved has no lasting id.
    others = [(face.name, face.id if face.created else face.settings_url) for face in faces]
    wearers = [
        Printable(
            game=rules.game,
            name=name,
            sheet=sheet if id == character.id else None,
            campaign="" if campaign.solo else campaign.name,
            brand=brand_of(campaign.look),
            aids=aids_of(rules),
            code=cipher.code(id, sheet),
        )
        for name, id in ((character.name, character.id), *others)
    ]
    return badge_cards(wearers)


def in_order(cards: Iterable[Content]) -> list[Content]:
    """By name, so that an identity's is neither beside its owner's nor set apart. Signs, with captions, follow."""
    return sorted(cards, key=lambda card: (fold(card["caption"]), fold(card["name"]), card["code"]))


def identities_of(character: Character, sheet: Sheet) -> dict[str, Printable]:
    """By part. One whose face has never been saved goes by its name in the builder."""
    game, campaign = sheet.rules.game, "" if character.campaign.solo else character.campaign.name
    brand = brand_of(character.campaign.look)
    return {
        part: Printable(game=game, name=face.name, campaign=campaign, brand=brand, aids=aids_of(sheet.rules))
        for part, face in faces_of(character, sheet).items()
    }
