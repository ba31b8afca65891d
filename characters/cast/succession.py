"""Naming the character that follows a retired or dead one."""

from django.db import transaction
from django.utils.translation import gettext as _

from characters.cast import assignment, newcomers
from characters.create import services
from characters.locks import lock
from characters.models import Character, Succession
from web.refusals import Refused, Stale


def successor_of(character: Character) -> Character | None:
    return Character.objects.filter(succeeds__predecessor=character).first()


@transaction.atomic
def start(predecessor: Character, name: str) -> Character:
    """A new draft for the same player."""
    successor = services.create(predecessor.campaign, predecessor.owner, name)
    appoint(predecessor, successor)
    if predecessor.owner_id != successor.owner_id:
        raise Stale(
            _("%(name)s has just been given to another player, so no successor was started.") % {"name": predecessor}
        )
    # A name with no claim link may be that of someone who has left.
    if predecessor.player_name and predecessor.claim_token:
        assignment.pass_on(successor, None, predecessor.player_name)
        assignment.open_claim(successor)
    return successor


@transaction.atomic
def appoint(predecessor: Character, successor: Character) -> None:
    """It takes the place of an earlier successor that has not been approved."""
    # In the order that an approval takes them.
    lock(successor)
    lock(predecessor)
    if not predecessor.may_be_succeeded:
        raise Refused(_("Only an approved character that has retired or died can have a successor."))
    earlier = successor_of(predecessor)
    if earlier and earlier.pk == successor.pk:
        return
    if earlier and earlier.approved:
        raise Stale(_("%(name)s already has a successor, and can have only one.") % {"name": predecessor})
    if successor.approved or successor.npc or successor.campaign_id != predecessor.campaign_id:
        raise Refused(_("A successor is a character of the same campaign that has not been approved yet."))
    if newcomers.brings_experience(successor):
        raise Refused(_("%(name)s is a copy that brings its own experience, so cannot inherit.") % {"name": successor})
    if Succession.objects.filter(successor=successor).exists():
        raise Refused(_("%(name)s already succeeds another character.") % {"name": successor})
    Succession.objects.update_or_create(predecessor=predecessor, defaults={"successor": successor})
