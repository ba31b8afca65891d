"""The list on top of a check-in pack, to tick people off as they arrive."""

from collections.abc import Sequence

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from play.episodes.calendar import written
from play.episodes.models import Episode
from printing.jobs.render import Entry
from printing.models import Job
from printing.pdf.pieces import cut
from printing.pdf.text import one_line, shortened
from printing.pdf.typst import typeset


def desk_list(job: Job, entries: Sequence[Entry]) -> list[bytes]:
    episode, zone = job.episode, job.campaign.zone
    answers = _answers(episode) if episode else {}
    columns = [_("Player"), _("Character"), *([_("Coming")] if episode else []), _("Revision"), _("Remarks")]
    rows = [
        [
            entry["player"] or _("No player"),
            entry["name"],
            *([answers.get(entry["id"], _("No answer"))] if episode else []),
            entry["revision"],
            " · ".join(entry["remarks"]),
        ]
        for entry in entries
    ]
    facts = [
        *((written(episode.starts, zone), episode.place) if episode else ()),
        ngettext("%(count)s character", "%(count)s characters", len(rows)) % {"count": len(rows)},
        _("only what has changed since the last print") if job.only_changed else "",
    ]
    content = {
        "eyebrow": one_line(" · ".join((_("Desk list"), *([job.campaign.name] if episode else [])))),
        "title": one_line(episode.name if episode else job.campaign.name),
        "facts": one_line(" · ".join(filter(None, facts))),
        "printed": _("Printed %(moment)s") % {"moment": written(timezone.now(), zone)},
        "columns": columns,
        "rows": [[one_line(shortened(cell, 200)) for cell in row] for row in rows],
    }
    return [typeset("desk.typ", job.paper, piece, tagged=False).pdf for piece in cut(content)]


def _answers(episode: Episode) -> dict[str, str]:
    given: dict[str, list[str]] = {}
    rows = episode.sign_ups.order_by("periods__number").values_list("character_id", "coming", "periods__name")
    for id, coming, period in rows:
        given.setdefault(id, []).append(period or (_("Yes") if coming else _("No")))
    given |= {id: [_("Waiting list")] for id in episode.sign_ups.waiting().values_list("character_id", flat=True)}
    return {id: ", ".join(words) for id, words in given.items()}
