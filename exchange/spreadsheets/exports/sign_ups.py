"""An episode's sign-ups as a table, with a column for each question."""

from collections.abc import Iterator
from datetime import datetime

from django.utils.translation import gettext as _

from exchange.spreadsheets.exports.formats import Value
from play.episodes.attendance import Answer
from play.episodes.models import Episode
from play.episodes.sign_ups.sign_up_list import SignUpList


def table(episode: Episode, now: datetime, sensitive: bool) -> Iterator[list[Value]]:
    """Those who are coming, then the waiting list in order, then the rest."""
    everyone, periods = SignUpList(episode, now, sensitive), list(episode.periods.all())
    arrivals = dict(episode.sign_ups.values_list("character", "arrived_at"))
    header = [_("Character"), _("Player"), _("Sign-up"), _("Place in line"), _("Periods"), _("Paid"), _("Arrived")]
    yield [*header, *(question.text for question in everyone.questions)]
    for row in (row for part in ("coming", "waiting", "absent", "unanswered") for row in everyone.shown(part)):
        sign_up, character = row.sign_up, row.sign_up.character
        chosen = [
            each.name for each in periods if sign_up.coming and (not sign_up.periods or each.id in sign_up.periods)
        ]
        cells: list[Value] = [character.name, character.player, _status(sign_up), sign_up.in_line or None]
        cells += ["; ".join(chosen), _("Yes") if sign_up.paid else _("No"), arrivals.get(character.id)]
        for question in everyone.questions:
            text = row.answers[question.id].text if question.id in row.answers else ""
            cells.append("; ".join(text.splitlines()) if question.has_choices else text)
        yield cells


def _status(sign_up: Answer) -> str:
    if sign_up.coming:
        return _("Coming") if sign_up.placed else _("Waiting")
    return _("No answer") if sign_up.coming is None else _("Not coming")
