"""The campaign's default for what the group sees. It reaches a character once that is approved and has a player.

Until then it waits in `Character.planned_sharing`, which any choice on the sharing page or in the API empties.
"""

from django.db import transaction
from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from campaigns.locks import lock_as_gm
from campaigns.models import Campaign, DefaultSharing
from characters import sheets
from characters.cast.player_names import same_person
from characters.models import Character, Review, Revision, Sharing
from characters.models.character import PlannedSharing
from web.refusals import Refused

# From the least that the group can see to the most.
ORDER = (Sharing.PRIVATE, Sharing.SUMMARY, Sharing.SHEET)


@transaction.atomic
def set_default(campaign: Campaign, by: User, sharing: DefaultSharing) -> None:
    lock_as_gm(campaign, by)
    campaign.default_sharing = sharing
    campaign.save(update_fields=["default_sharing"])


def once_approved(character: Character) -> Sharing:
    """What the group will see of it, unless its player chooses otherwise."""
    if character.planned_sharing != PlannedSharing.DEFAULT:
        return Sharing(character.planned_sharing or character.sharing)
    default = Sharing(character.campaign.default_sharing)
    return Sharing.PRIVATE if default != Sharing.PRIVATE and has_other_face(character) else default


def has_other_face(character: Character) -> bool:
    """To list such a character under its player's name could undo the disguise."""
    if not (character.draft.get("parts") or (character.checkpoint or {}).get("parts")):
        return False
    return any(part.kind and part.kind.own_face for part in sheets.sheet_in_force(character).parts.values())


def hold_as_told(revision: Revision) -> None:
    """A later change of the default must not show more than the Check step said."""
    character = revision.character
    if character.owner_id and character.planned_sharing == PlannedSharing.DEFAULT:
        _plan(character, once_approved(character))


def take_choice(revision: Revision, sent: QueryDict) -> None:
    """From the Check step."""
    character = revision.character
    if "sharing" not in sent or character.approved or not character.owner_id:
        return
    if sent["sharing"] not in Sharing.values:
        raise Refused(_("Choose what the group sees: private, a summary or the full sheet."))
    _plan(character, Sharing(str(sent["sharing"])))


def take_effect(character: Character, by: User) -> None:
    """At the first approval."""
    if character.owner_id and character.planned_sharing:
        _share(character, once_approved(character))


def follow_new_player(character: Character, player: User, written_for: str) -> None:
    """One who takes over a finished character has no Check step to go through, and so is told."""
    if not character.planned_sharing:
        return
    if written_for and character.planned_sharing != PlannedSharing.DEFAULT and _keeps_choice(character, written_for):
        if character.approved:
            _share(character, once_approved(character))
        return
    character.planned_sharing = PlannedSharing.DEFAULT  # What an earlier player chose is not this one's choice.
    if not (character.approved or character.review == Review.WAITING):
        character.save(update_fields=["planned_sharing"])
        return
    sharing = once_approved(character)
    (_share if character.approved else _plan)(character, sharing)
    if sharing != Sharing.PRIVATE:
        if sharing == Sharing.SHEET:
            text = _("%(campaign)s shows the group approved characters’ sheets. You can change that for %(name)s.")
        else:
            text = _("%(campaign)s shows the group approved characters’ summaries. You can change that for %(name)s.")
        words = {"name": character.name, "campaign": character.campaign.name}
        notify([player.pk], text % words, reverse("sharing", args=[character.id]))


def _keeps_choice(character: Character, chooser: str) -> bool:
    """Under another name its player may still be the one who chose, so the default must not show more."""
    chosen, default = Sharing(character.planned_sharing), Sharing(character.campaign.default_sharing)
    return same_person(chooser, str(character.owner)) or ORDER.index(chosen) < ORDER.index(default)


def _plan(character: Character, sharing: Sharing) -> None:
    """Showing less takes effect at once. Showing more waits for the approval."""
    if ORDER.index(sharing) <= ORDER.index(Sharing(character.sharing)):
        _share(character, sharing)
    else:
        character.planned_sharing = sharing
        character.save(update_fields=["planned_sharing"])


def _share(character: Character, sharing: Sharing) -> None:
    character.sharing, character.planned_sharing = sharing, ""
    character.save(update_fields=["sharing", "planned_sharing"])
