"""The actions that justify an advance."""

from django.http import QueryDict
from django.utils.translation import gettext as _

from characters.models import Revision
from play.downtime.models import Citation
from web.refusals import Stale


def cite(revision: Revision, ids: set[str]) -> None:
    """Call it in the transaction that submits the revision, which holds the character's lock."""
    actions = [action for action in revision.character.actions.exclude(text="") if action.id in ids]
    if len(actions) != len(ids):
        raise Stale(_("An action that you cited has been withdrawn, so nothing was submitted. Check the list."))
    citations = (Citation(revision=revision, action=action, text=action.text) for action in actions)
    Citation.objects.bulk_create(citations, ignore_conflicts=True)


def cite_ticked(revision: Revision, fields: QueryDict) -> None:
    if (ids := set(fields.getlist("cite"))) and "downtime" in revision.character.campaign.features:
        cite(revision, ids)


def carry_over(former: Revision, revision: Revision) -> None:
    Citation.objects.bulk_create(
        Citation(revision=revision, action_id=each.action_id, text=each.text) for each in former.citations.all()
    )
