"""Pointwright's own words, which mean the same in every game."""

from django.utils.translation import gettext as _

from rules.engine.play_schemas.guide.glossary import Term


def product_terms() -> list[Term]:
    """None is linked in a game's text, where a kit is a bag of tools and an advance a step forward."""
    terms = (
        (
            "advance",
            _("Advance"),
            _("Spending points earned in play on an approved character. The GM approves it too."),
        ),
        ("award", _("Award"), _("Points that the GM gives a character for playing, to be spent in an advance.")),
        ("campaign", _("Campaign"), _("A group of players with their GMs, their characters and the rules they use.")),
        (
            "draft",
            _("Draft"),
            _("A character, or a change to one, that you are still working on. Each tap is saved, and can be undone."),
        ),
        ("entry", _("Entry"), _("Anything in the game's catalogue that a character can have, such as a skill.")),
        ("gm", _("GM"), _("The game master: whoever runs the game, settles its rules and approves characters.")),
        (
            "house-rules",
            _("House rules"),
            _("A GM's changes to the game for one campaign, such as other starting points, prices or entries."),
        ),
        (
            "kit",
            _("Kit"),
            _("A small bundle of picks that suit one idea, such as a trade. Take several, then change what you like."),
        ),
        ("ledger", _("Ledger"), _("The record of every point that a character has been given or has spent, in order.")),
        ("level", _("Level"), _("How much of an entry a character has. Each further level has its own price.")),
        ("module", _("Module"), _("An optional part of a game's rules, which a GM switches on for a campaign.")),
        ("pick", _("Pick"), _("An entry that you have chosen for your character.")),
        ("pool", _("Pool"), _("A budget of points. Each pool pays for its own kinds of entry.")),
        ("ready-made", _("Ready-made"), _("A whole character that you can take as it is, or use as a start.")),
        (
            "review",
            _("Review"),
            _("When you submit a draft, the GM looks it over, and approves it or sends it back with a note."),
        ),
        ("rework", _("Rework"), _("Rebuilding a character who is already approved, if the GM allows it.")),
        ("ruling", _("Ruling"), _("A decision where the book is silent or leaves the matter to the GM.")),
        ("secret", _("Secret"), _("A pick that only you and the GMs can see. Others get your sheet without it.")),
        ("waiver", _("Waiver"), _("A GM's leave for one character to break one rule.")),
    )
    return [Term(id=id, name=name, meaning=meaning, links=()) for id, name, meaning in terms]
