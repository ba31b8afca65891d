from django import template
from django.utils.translation import gettext as _

from characters.corrections.waivers import name_of, waived
from characters.models import Character
from rules.engine import Sheet, State
from rules.engine.character.wording import joined, number_text
from rules.engine.history.corrections import flags_on
from rules.pinning import pinned

register = template.Library()


@register.filter
def flags(sheet: Sheet) -> list[str]:
    return flags_on(sheet)


@register.filter
def waivers(character: Character) -> list[tuple[str, str]]:
    """Each with its reason, where there is no ledger yet to tell it."""
    reasons = {waiver["rule"]: waiver.get("reason", "") for waiver in character.waivers}
    return [(name_of(character, rule) or rule, reasons.get(rule, "")) for rule in waived(character)]


@register.simple_tag
def kept_by_rework(character: Character, state: State | None = None) -> str:
    state, pools = state or State.model_validate(character.checkpoint), pinned(character.present_rules_id).pools
    kept = [f"{number_text(n)} {pools[id].name if id in pools else id}" for id, n in state.earned.items() if n]
    text = _("Points earned in play (%(points)s in all) are kept, and can be spent only in an advance.")
    return text % {"points": joined(kept)} if kept else ""
