"""The check-out grid."""

from collections.abc import Iterable, Mapping

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods

from accounts.act_once import act_once
from accounts.sessions import SignedInRequest
from campaigns.experience import unit_of
from characters.roster.listing import Listing, name_and_player
from play.checkout import confirmation, saved_grid
from play.checkout.grid import Part, Row, grid_of, pages_of
from play.checkout.receipts import listed
from play.checkout.saved_grid import Posted, Typed
from play.checkout.views import other_pages
from play.episodes.access import episode_for
from play.episodes.models import Episode
from rules.engine.collation import fold
from web.forms import status_of
from web.numbers import whole_in
from web.refusals import Refused, Stale

# Fewer beside a grid, with which they share the page.
RECEIPTS, RECEIPTS_BESIDE = 80, 15


@require_http_methods(["GET", "HEAD", "POST"])
def grid(request: SignedInRequest, id: str) -> HttpResponse:
    episode = episode_for(request.user, id, gm=True)
    if request.method != "POST":
        return _page(request, episode, {}, {})
    posted = saved_grid.posted_in(request.POST)
    # Saved first and by itself, so that a refused confirmation loses nothing.
    if clashes := saved_grid.save(episode, posted):
        text = _(
            "Another GM changed the rows below while you were editing. The other rows are saved. You have "
            "not checked anyone out yet."
        )
        return _page(request, episode, posted, clashes, Stale(text))
    if "confirm" not in request.POST:
        return _saved(request, episode)
    typed = {id: row.typed for id, row in posted.items()}
    others = other_pages.ticked_beside(grid_of(episode), posted) if "others" in request.POST else {}
    prices = confirmation.priced_ahead(episode, request.user, typed | others)

    def confirm() -> str:
        if "others" in request.POST and request.POST["others"] != other_pages.mark_of(others):
            text = _(
                "Nobody was checked out, because another GM or the door has changed a row that is not on this "
                "page. Check the total, and confirm again."
            )
            raise Stale(text)
        return str(confirmation.confirm(episode, request.user, typed | others, prices))

    try:
        count = int(act_once(request, confirm))
    except Refused as refusal:
        return _page(request, episode, posted, {}, refusal)
    if count:
        text = ngettext("Checked out %(count)s character.", "Checked out %(count)s characters.", count)
        messages.success(request, text % {"count": count})
    else:
        messages.info(request, _("They were already checked out. Nothing was awarded twice."))
    return redirect(request.path)


def _saved(request: SignedInRequest, episode: Episode) -> HttpResponse:
    """Turning the page and searching both save it first."""
    query, page = request.POST.get("q", "").strip(), request.POST.get("page", "")
    searched = query != request.GET.get("q", "")
    if "tick" in request.POST:
        other_pages.tick_all(grid_of(episode), query, request.POST["tick"] == "all")
    elif not (page or searched):
        messages.success(request, _("Saved. Nothing is awarded until you confirm."))
    place = {"q": query, "page": "" if searched else page or request.GET.get("page", "")}
    return redirect(reverse("checkout:grid", args=[episode.id], query={key: at for key, at in place.items() if at}))


def _page(
    request: SignedInRequest,
    episode: Episode,
    posted: Mapping[str, Posted],
    clashes: Mapping[str, Typed],
    refusal: Refused | None = None,
) -> HttpResponse:
    found = grid_of(episode, also=posted)
    unit, query = unit_of(episode.campaign), request.GET.get("q", "")
    pages = list(pages_of(other_pages.rows_named(found, query)))
    number = whole_in(request.GET.get("page", ""), 1, len(pages)) or 1
    errors = refusal.errors if isinstance(refusal, confirmation.InvalidCells) else {}
    if faulty := errors.keys() - posted.keys() - {saved_grid.TERMS}:
        # Every row is saved, so the page can give way to the rows that need mending.
        rows = next(pages_of([row for row in found.rows if row.id in errors]))
    else:
        rows = [row for row in found.rows if row.id in posted] if posted else pages[number - 1]
    labels, others = labels_for(unit, rows), other_pages.ticked_beside(found, {row.id for row in rows})
    parts: list[tuple[str, Part]] = [(_("Terms"), found.terms), *((row.character.name, row) for row in rows)]
    faults = []
    for name, part in parts:
        part.errors = errors.get(part.id, {})
        faults += [(part.id, name, labels.get(cell, ""), error) for cell, error in part.errors.items()]
        if part.id in clashes:
            part.theirs, part.typed = spelled(part.typed, labels), clashes[part.id]
            faults.append((part.id, name, "", _("Compare the two. Saving again keeps yours.")))
    receipts = listed(episode)
    debriefs = dict(episode.debriefs.values_list("character_id", "text"))
    context = {
        "campaign": episode.campaign,
        "episode": episode,
        "grid": found,
        "rows": rows,
        "unit": unit,
        "targets": sorted(set(found.targets.values()), key=fold),
        "query": query,
        "paged": len(rows) < len(found.rows) or bool(query),
        "numbers": range(1, len(pages) + 1),
        "number": None if faulty else number,
        "others": other_pages.mark_of(others),
        "figures": other_pages.figures_of(others),
        "ticked_elsewhere": len(others),
        "early": not episode.checked_out_at and episode.starts > timezone.now(),
        "refusal": refusal,
        "faults": faults,
        "clashed": bool(clashes),
        "late": [
            (each, spelled(clashes[each.character_id], labels)) for each in receipts if each.character_id in clashes
        ],
        "receipts": Listing(
            request,
            [(each, debriefs.get(each.character_id, "")) for each in receipts],
            lambda each: name_and_player(each[0].character),
            RECEIPTS_BESIDE if len(rows) > RECEIPTS_BESIDE else RECEIPTS,
            "done",
        ),
    }
    return render(request, "play/checkout/grid.html", context, status=status_of(refusal))


def labels_for(unit: str, rows: Iterable[Row]) -> dict[str, str]:
    return {
        "rate": _("%(unit)s per period") % {"unit": unit},
        "most": _("At most"),
        "income": _("Pay income"),
        "here": _("Played"),
        "periods": _("Periods"),
        "xp": unit,
        "bonus": _("Bonus"),
        "banked": _("Banked"),
        "money": _("Money"),
        "effect": _("Lasting effect"),
        "add": _("Adds"),
        "target": _("To"),
        "secret": _("Secret"),
        "debrief": _("Debrief"),
    } | {f"item-{held.id}": held.name for row in rows for held in row.held}


def spelled(typed: Typed, labels: Mapping[str, str]) -> list[tuple[str, str]]:
    ticks = ("here", "secret", "income")
    known = [(label, _("yes") if cell in ticks else typed[cell]) for cell, label in labels.items() if cell in typed]
    return known + [(_("Item returned"), count) for cell, count in typed.items() if cell not in labels]
