"""The card of an approved design. It needs no inventory, so it prints while money and items are switched off."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts.refusals import Refused
from campaigns.access import SignedInRequest
from play.workshops import judging
from play.workshops.access import design_of, maker_for
from printing.answering import paper_in, pdf_response
from printing.cards import caption_for, card_lines, set_cards
from printing.content import branding
from printing.prose import one_line, shortened

LONGEST_FACT = 200


@login_required
@require_safe
def card(request: SignedInRequest, id: str, design: str) -> HttpResponse:
    found = design_of(maker_for(request.user, id), design)
    if not found.approved:
        raise Refused(_("A design has a card once it is approved."))
    bench, appraisal = judging.bench_of(found.character), found.appraisal
    facts = (*appraisal.facts, *judging.progress_of(bench, found).facts)
    content = branding(bench.rules.game) | {
        "kind": "item",
        "name": one_line(found.name),
        "bonuses": "",
        "paragraphs": [line for text in (appraisal.text, found.description) for line in card_lines(text)],
        "facts": [(one_line(name), one_line(shortened(text, LONGEST_FACT))) for name, text in facts],
        "caption": caption_for(found.character.name, found.secret),
    }
    return pdf_response(set_cards([content], _("Item cards"), paper_in(request)), found.name, "card")
