"""Lending an NPC to a member, who may then read and print its whole sheet."""

from datetime import date

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns import clock
from campaigns.access import role_in
from characters import sheets
from characters.locks import lock, require_in_play
from characters.models import Character
from rules.engine import Sheet
from rules.engine.collation import by_name, fold
from rules.engine.sheet.redaction import Redaction
from web.refusals import Refused


@transaction.atomic
def lend(character: Character, to: User, until: date | None, today: date) -> None:
    """`until` is the last day. It replaces any earlier loan."""
    lock(character)
    if not character.npc:
        raise Refused(_("Only an NPC can be lent."))
    require_in_play(character)
    if not role_in(to, character.campaign):
        raise Refused(_("%(name)s is no longer in this campaign.") % {"name": to})
    if until and until < today:
        raise Refused(_("The last day of the loan has already passed. Choose today or a later day."))
    if character.helper_on(today) != to.pk:
        text = _("You have been lent an NPC in %(campaign)s.") % {"campaign": character.campaign}
        notify([to.pk], text, character.get_absolute_url())
    character.lent_to, character.lent_until = to, until
    character.save(update_fields=["lent_to", "lent_until"])


@transaction.atomic
def take_back(character: Character) -> None:
    lock(character)
    character.lent_to, character.lent_until = None, None
    character.save(update_fields=["lent_to", "lent_until"])


def helper_of(character: Character) -> User | None:
    return character.lent_to if character.lent_to_id and character.helper_on(clock.today(character.campaign)) else None


def lent_to(user: User) -> list[Character]:
    lent = Character.objects.filter(lent_to=user, campaign__memberships__user=user).select_related("campaign")
    return [character for character in by_name(lent) if character.helper_on(clock.today(character.campaign))]


def lent_sheet(character: Character) -> Sheet:
    """Without the hidden entries that everyone has: nobody chose to give the NPC those. No figure changes."""
    sheet = sheets.sheet_in_play(character)
    hidden = sheet.rules.hidden
    for each in (sheet, *sheet.parts.values()):
        entries, kinds = each.rules.entries.values(), each.rules.kinds
        if withheld := {entry.id for entry in entries if entry.id in hidden and kinds[entry.kind].everyone}:
            redaction = Redaction(each.rules, withheld, _("Hidden"))
            each.values = {id: redaction.figure(value) for id, value in each.values.items()}
            each.lines = [redaction.line(line) for line in each.lines if line.entry.id not in withheld]
    return sheet


def hidden_on_show(character: Character) -> list[str]:
    """The names of the hidden entries that a helper would read."""
    sheet = lent_sheet(character)
    lines = (line for each in (sheet, *sheet.parts.values()) for line in each.lines)
    return sorted({line.entry.name for line in lines if line.entry.hidden}, key=fold)
