"""Translation of what is printed. Without Django, as in `pointwright print`, it stays English."""

import gettext as standard
from typing import Protocol


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...


_catalogue: Catalogue = standard.NullTranslations()


def translate_with(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _catalogue.ngettext(singular, plural, number)


def gettext_noop(message: str) -> str:
    return message


# Whatever the layouts `say`, since makemessages cannot read Typst.
IN_LAYOUTS = (
    gettext_noop("%(name)s (secret)"),
    gettext_noop("Abilities"),
    gettext_noop("Abilities for a fight"),
    gettext_noop("About"),
    gettext_noop("Attack and defence"),
    gettext_noop("Biography"),
    gettext_noop("Campaign"),
    gettext_noop("Character"),
    gettext_noop("Character sheets"),
    gettext_noop("Combatant"),
    gettext_noop("Contingency envelope · Keep sealed"),
    gettext_noop("Cut along the dashes"),
    gettext_noop("Description"),
    gettext_noop(
        "Empty boxes stand for letters that no installed font has (%(letters)s). "
        "Whoever runs Pointwright can add a font."
    ),
    gettext_noop("Fold back and forth on the dashes, then in half."),
    gettext_noop("Fold the bottom up over the message, then tape or staple"),
    gettext_noop("Fold the top back along this line"),
    gettext_noop("In play"),
    gettext_noop("It works for whoever holds it, so keep it to yourself."),
    gettext_noop("Keep count"),
    gettext_noop("Left"),
    gettext_noop("Level"),
    gettext_noop("Level %(level)s"),
    gettext_noop("Logo"),
    gettext_noop("Notes"),
    gettext_noop("Now that it has happened"),
    gettext_noop("Page %(page)s of %(pages)s"),
    gettext_noop("Player"),
    gettext_noop("Points"),
    gettext_noop("QR code to check this sheet"),
    gettext_noop("QR code to claim this character"),
    gettext_noop("Rating"),
    gettext_noop("Received"),
    gettext_noop("Scan to check that this sheet is current"),
    gettext_noop("Secret"),
    gettext_noop("Spent"),
    gettext_noop("The large number is the rating."),
    gettext_noop("To make the character yours, scan the square, or type the code at %(address)s"),
    gettext_noop("Breaks the rules"),
    gettext_noop("Turn %(number)s"),
    gettext_noop("Weapons and armour"),
    gettext_noop("Also carried"),
    gettext_noop("What the figures mean"),
    gettext_noop("Your claim code"),
)


def for_layouts() -> dict[str, str]:
    """By their English, those that differ from it."""
    return {english: said for english in IN_LAYOUTS if (said := gettext(english)) != english}
