"""When a member leaves, the GMs keep their characters, and they keep a copy of each."""

from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import notify
from accounts.refusals import Refused
from campaigns.models import Campaign
from campaigns.services import solo_campaign
from characters import sheets
from characters.models import Character, FacePortrait, Sharing
from characters.services import casting, creating
from characters.services.locking import lock


def hand_over(campaign: Campaign, user: User, **signal: Any) -> None:
    for character in campaign.characters.filter(owner=user).order_by("id"):
        lock(character)
        kept = _keepsake(character, user)
        casting.pass_on(character, None, casting.tidy(str(user)).lstrip("@"))
        words = {"name": character.name, "campaign": campaign.name}
        notify([user.pk], _("%(name)s stays in %(campaign)s. This copy is yours.") % words, kept.get_absolute_url())


def _keepsake(original: Character, user: User) -> Character:
    rules = sheets.sheet_in_force(original).rules
    try:
        home = solo_campaign(user, rules.id, rules.modules, rules.setting_values)
    except Refused:
        # The game has since lost a module or a setting. The copy keeps its own rules wherever it lives.
        home = solo_campaign(user, rules.id)
    kept = creating.copy(original, home, user, original.name, whole=True)
    kept.standing, kept.archived_at = original.standing, original.archived_at
    kept.save(update_fields=["standing", "archived_at"])
    for face in original.faces.all():
        twin = kept.faces.create(
            part=face.part,
            name=face.name,
            description=face.description,
            portrait_tag=face.portrait_tag,
            sharing=Sharing.PRIVATE,
        )
        if portrait := FacePortrait.objects.filter(face=face).first():
            FacePortrait.objects.create(face=twin, image=portrait.image, thumbnail=portrait.thumbnail)
    return kept
