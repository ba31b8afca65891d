"""What a GM saw or gave themselves must not open anything once they are no longer one."""

from typing import Any

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.ids import random_token
from accounts.models import User
from accounts.notifications import notify
from campaigns.models import Campaign, Role
from characters.models import Face
from characters.services.locking import lock


def shut_out(campaign: Campaign, user: User, **signal: Any) -> None:
    """Every GM sees every link of the characters that the GMs run, whoever made it."""
    faces = Face.objects.filter(character__campaign=campaign, character__owner=None).exclude(link_token=None)
    linked = Q(owner=None) & (Q(claim_token__isnull=False) | Q(link_token__isnull=False))
    claims = shares = False
    for character in campaign.characters.filter(linked | Q(lent_to=user)).order_by("id"):
        lock(character)
        if character.lent_to_id == user.pk:
            character.lent_to, character.lent_until = None, None
        if character.claim_token:
            character.claim_token, character.short_claim_token, claims = random_token(), None, True
        if character.link_token and not character.owner_id:
            character.link_token, shares = None, True
        character.save(update_fields=["lent_to", "lent_until", "claim_token", "short_claim_token", "link_token"])
    gms = campaign.memberships.filter(role=Role.GM).exclude(user=user).values_list("user_id", flat=True)
    words = {"player": user, "campaign": campaign.name}
    if faces.update(link_token=None) or shares:
        text = _("%(player)s is no longer a GM of %(campaign)s, so the share links of the GMs’ characters have ended.")
        notify(gms, text % words, campaign.get_absolute_url())
    if claims:
        text = _(
            "%(player)s is no longer a GM of %(campaign)s, so every claim link and code has been replaced. "
            "Send or print the new ones."
        )
        notify(gms, text % words, reverse("casting", args=[campaign.id]))
