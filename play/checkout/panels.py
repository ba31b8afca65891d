"""What check-out's panels show on other pages."""

from django.db.models import Q
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.sessions import SignedInRequest
from campaigns.experience import unit_of
from characters.models import Character
from play.checkout import effects, xp_bank
from play.checkout.models import SavedRow
from play.checkout.receipts import standing
from play.episodes.models import Episode
from rules.engine.collation import by_name


def episode_panel(request: SignedInRequest, episode: Episode) -> str:
    """Counts for a GM, and for anyone their own characters who played."""
    campaign, user = episode.campaign, request.user
    receipts = {each.character_id: each for each in standing(episode.receipts.filter(character__owner=user))}
    signed = episode.sign_ups.placed().values("character")
    played = campaign.characters.filter(Q(id__in=signed) | Q(id__in=receipts), owner=user).order_by("id")
    begun = bool(episode.checked_out_at) or episode.starts <= timezone.now()
    mine = [(each, receipts.get(each.id)) for each in by_name(played)] if begun else []
    context = {"campaign": campaign, "episode": episode, "unit": unit_of(campaign), "mine": mine, "begun": begun}
    if campaign.viewed_by_gm:
        done = episode.receipts.values("character")
        context |= {
            "done": done.count(),
            "missed": signed.exclude(character__in=done).count(),
            "saved": SavedRow.objects.filter(episode=episode).exists(),
        }
    if not (mine or campaign.viewed_by_gm) or (episode.cancelled and not context.get("done")):
        return ""
    return render_to_string("play/checkout/episode_panel.html", context)


def character_panel(request: HttpRequest, character: Character) -> str:
    """The episodes that it played, newest first, and its lasting effects."""
    if not character.role:
        return ""
    campaign = character.campaign
    receipts = {each.episode_id: each for each in standing(character.receipts.all())}
    debriefs = dict(character.debriefs.values_list("episode_id", "text"))
    signed = character.sign_ups.placed().filter(episode__starts__lte=timezone.now(), episode__cancelled=False)
    played = campaign.episodes.filter(Q(id__in=[*receipts, *debriefs]) | Q(id__in=signed.values("episode"))).reverse()
    targets, lasting = effects.targets(campaign), character.lasting_effects.select_related("episode")
    context = {
        "character": character,
        "unit": unit_of(campaign),
        "played": [(each, receipts.get(each.id), debriefs.get(each.id, "")) for each in played],
        "effects": [(each, targets.get(each.target)) for each in sorted(lasting, key=lambda each: bool(each.ended_at))],
        "banked": xp_bank.balance(campaign, character.owner) if character.mine and character.owner else 0,
    }
    return render_to_string("play/checkout/character_panel.html", context, request)
