from django import template
from django.db.models import Exists, OuterRef

from campaigns.models import Campaign
from exchange.campaign_files import handovers
from exchange.models import Handover

register = template.Library()


@register.simple_tag
def moved_players(campaign: Campaign) -> dict[str, object]:
    """Whether anyone came with an import, and the names of those who have no account yet."""
    handed_over = Exists(Handover.objects.filter(stand_in=OuterRef("pk")))
    found = list(handovers.stand_ins_in(campaign).values_list("display_name", handed_over))
    return {"any": bool(found), "waiting": {name for name, known in found if not known}}
