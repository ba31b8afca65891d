"""Characters as one caller may see them, alone and in lists."""

from typing import Any

from accounts.models import User
from campaigns.models import Campaign
from characters import access, sheets
from characters.models import Character, Decision, Review, Standing
from characters.review import comments
from characters.review.rulings import rulings_on
from characters.roster import summaries
from rules.engine import report
from rules.engine.sheet.json_report import plain


def character(user: User, id: str) -> dict[str, Any]:
    view = access.view_for(user, id)
    who = view if isinstance(view, access.PublicView) else view.character
    known = {
        "id": who.id,
        "name": who.name,
        "player": who.player,
        "campaign": who.campaign_id,
        "description": who.description,
    }
    if isinstance(view, access.PublicView):
        status = _public_status(view.standing, view.approved)
        return {**known, "status": status, "report": report(view.sheet) if view.sheet else None}
    if view.lent:
        return {**known, "status": view.character.status, "report": _without_costs(report(view.sheet))}
    own = {"status": view.character.status, "sharing": view.character.sharing, "report": report(view.sheet)}
    return {**known, **own, **_under_review(view.character)}


def _public_status(standing: str, approved: bool) -> str:
    """Others do not learn that something is under review, nor that a character is an NPC."""
    return standing if standing != Standing.ACTIVE else "approved" if approved else "draft"


def _without_costs(whole: dict[str, Any]) -> dict[str, Any]:
    kept: dict[str, Any] = {field: whole[field] for field in ("id", "kind", "name", "values") if field in whole}
    kept["lines"] = [{field: value for field, value in line.items() if field != "cost"} for line in whole["lines"]]
    return kept | ({"parts": [_without_costs(part) for part in whole["parts"]]} if "parts" in whole else {})


def _under_review(character: Character) -> dict[str, Any]:
    sent = character.revisions.exclude(decision=Decision.WITHDRAWN).order_by("-number")
    if character.review == Review.NONE or not (revision := sent.first()):
        return {"revision": None, "review": None}
    sheet = sheets.revision_sheet(revision)
    review = {
        "note": revision.reason,
        "comment": revision.comment,
        "comments": [each._asdict() for each in comments.open_on(character)],
        "cost": plain(revision.priced.points),
        "rulings": [str(ruling) for ruling in rulings_on(revision, sheet, character.viewed_by_gm)],
        "report": report(sheet),
    }
    if character.viewed_by_gm and revision.decision == Decision.WAITING:
        review["places"] = comments.places_in(revision, sheet, comments.story_of(revision))
    return {"revision": revision.number, "review": review}


def row(row: summaries.Row) -> dict[str, Any]:
    known = {"id": row.id, "name": row.name, "status": row.status, "player": row.player}
    return known | {"in_play": row.approved and row.in_play, "left": row.left}


def roster(user: User, campaign: Campaign) -> list[dict[str, Any]]:
    """As the campaign's page has it: everyone for a GM, and for anyone else their own, then those that are shared."""
    characters = Character.objects.filter(campaign=campaign)
    if campaign.viewed_by_gm:
        return [row(each) for each in summaries.rows_of(characters)]
    statuses = {
        id: _public_status(standing, position > 0 or "npc" in summary)
        for id, standing, position, summary in characters.values_list("id", "standing", "position", "summary")
    }
    # An alternate identity has no row of its own, and always passes for approved.
    shared = [
        {"id": each.id, "name": each.name, "status": status, "player": each.player, "in_play": status == "approved"}
        for each in summaries.shared_with(user, campaign)
        for status in [statuses.get(each.id, "approved")]
    ]
    return [*map(row, summaries.rows_of(characters.filter(owner=user))), *shared]
