"""Check-outs for the demo campaign's past episodes."""

from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Role
from play.checkout import confirmation, debriefs, xp_bank
from play.checkout.grid import grid_of

OWN_DEBRIEF = "I followed the lamplighter as far as the canal, and lost him there. I still have his glove."
GM_DEBRIEF = "Talked the watch out of searching the cellar. The sergeant will remember the face."


def stock(campaign: Campaign, gm: User) -> None:
    """Call it once the episodes, and any goods, are stocked."""
    past = list(campaign.episodes.filter(starts__lt=timezone.now(), cancelled=False))
    for episode in past:
        episode.campaign = campaign
        rows = [row for row in grid_of(episode).rows if not row.obstacle and row.coming is not False]
        if not rows:
            continue
        typed = {row.id: row.typed | {"here": "on"} for row in rows}
        if episode == past[-1]:
            debriefs.write(episode, rows[0].character, 0, OWN_DEBRIEF)
            typed[rows[0].id] |= {"bonus": "1", "debrief": GM_DEBRIEF}
            typed[rows[-1].id] |= {"effect": "Known to the watch"}
        confirmation.confirm(episode, gm, typed)
    players = campaign.memberships.filter(role=Role.PLAYER).order_by("id").values_list("user_id", flat=True)
    xp_bank.deposit(campaign, gm, dict.fromkeys(players[:2], 2), "Cleared up the hall")
