"""A member who leaves keeps a copy of each character. A GM who steps down loses what they gave themselves."""

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.ids import random_token
from accounts.models import User
from accounts.notifications import lead_home, notify
from campaigns.models import Campaign, Role
from campaigns.services import solo_campaign
from characters import sheets
from characters.cast import assignment
from characters.create import services
from characters.locks import lock
from characters.models import Character, Face, FacePortrait, PrivateNote, Sharing
from web.refusals import Refused


def hand_over(campaign: Campaign, user: User, by: User) -> None:
    theirs = list(campaign.characters.filter(owner=user).order_by("id"))
    lead_home(user.pk, campaign.get_absolute_url())
    _tell_gms(campaign, user, by, [character for character in theirs if not character.archived_at])
    for character in theirs:
        lock(character)
        kept = keepsake(character, user)
        assignment.pass_on(character, None, assignment.tidy(str(user)).lstrip("@"))
        words = {"name": character.name, "campaign": campaign.name}
        notify([user.pk], _("%(name)s stays in %(campaign)s. This copy is yours.") % words, kept.get_absolute_url())


def _tell_gms(campaign: Campaign, user: User, by: User, parts: list[Character]) -> None:
    gms = campaign.memberships.filter(role=Role.GM).exclude(user__in=(user, by)).values_list("user_id", flat=True)
    words = {"player": user, "username": user.username, "campaign": campaign.name}
    text = _("%(player)s (@%(username)s) is no longer in %(campaign)s.") % words
    if parts:
        text += " " + ngettext("Their character can be recast.", "Their characters can be recast.", len(parts))
    matter = assignment.vacancy_of(parts[0]) if parts else ""
    notify(gms, text, reverse("casting" if parts else "campaigns:members", args=[campaign.id]), matter)


def keepsake(original: Character, user: User) -> Character:
    rules = sheets.sheet_in_force(original).rules
    try:
        home = solo_campaign(user, rules.id, rules.modules, rules.setting_values)
    except Refused:
        # The game has since lost a module or a setting. The copy keeps its own rules wherever it lives.
        home = solo_campaign(user, rules.id)
    kept = services.copy(original, home, user, original.name, whole=True)
    kept.standing, kept.archived_at = original.standing, original.archived_at
    kept.save(update_fields=["standing", "archived_at"])
    PrivateNote.objects.filter(character=original, by=user).update(character=kept)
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


def shut_out(campaign: Campaign, user: User) -> None:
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
        text = _(
            "%(player)s is no longer a GM of %(campaign)s, so the share links of the GMs’ characters no longer work."
        )
        notify(gms, text % words, campaign.get_absolute_url())
    if claims:
        text = _(
            "%(player)s is no longer a GM of %(campaign)s, so every claim link and code has been replaced. "
            "Send or print the new ones."
        )
        notify(gms, text % words, reverse("casting", args=[campaign.id]))
