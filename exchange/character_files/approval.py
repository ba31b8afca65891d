"""What follows when a GM first approves a character that came from a file."""

from django.utils.translation import gettext as _

from accounts.models import User
from characters.cast import retirement
from characters.corrections import rework
from characters.ledger import steps
from characters.models import Character, Standing
from exchange.character_files import possessions
from rules.engine import Charge, Step
from rules.engine.character_file.record import Possessions


def accept(character: Character, by: User, rules_id: str) -> None:
    """The caller holds the character's lock."""
    claimed, character.claimed = character.claimed, {}
    character.save(update_fields=["claimed"])
    if character.rules_id != rules_id:  # The GM saw the sheet under the campaign's rules, and not the file's.
        step = Step(kind="reprice", charges=(Charge(label=_("Moved to this campaign’s rules, at the prices paid")),))
        steps.append(character, by, rules_id, step)
    possessions.grant(character, by, Possessions.model_validate(claimed["possessions"]))
    if "rework" in claimed:
        # The ledger holds the step that opened it, which says whether it settles new prices.
        step = Step(kind="adjust", charges=(Charge(label=_("Rework allowed")),))
        rework.allow_rework(character, by, _("It was being reworked when it was exported."), step)
        character.draft = claimed["rework"]
        character.save(update_fields=["draft"])
    if "standing" in claimed:
        retirement.change_standing(character, by, Standing(claimed["standing"]))
