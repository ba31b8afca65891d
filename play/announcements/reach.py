"""Whom an announcement is sent to."""

from dataclasses import dataclass

from accounts.mail.queue import takes_notifications
from accounts.models import User
from campaigns.models import Campaign
from characters.models import Faction
from play.announcements.access import coming
from play.announcements.models import Audience


@dataclass(frozen=True)
class Reach:
    people: list[User]

    @property
    def by_mail(self) -> int:
        return sum(map(takes_notifications, self.people))


class Audiences:
    """All of a campaign's, in three queries. The sender is in none."""

    def __init__(self, campaign: Campaign, sender: User | None = None) -> None:
        members = User.objects.filter(memberships__campaign=campaign, is_active=True)
        self._members = {user.pk: user for user in members if user != sender}
        self._owners: dict[tuple[str, str], set[int]] = {(Audience.EVERYONE, ""): set(self._members)}
        enrolled = Faction.members.through.objects.filter(faction__campaign=campaign, character__archived_at=None)
        for kind, pairs in (
            (Audience.FACTION, enrolled.values_list("faction", "character__owner")),
            (Audience.EPISODE, coming().filter(episode__campaign=campaign).values_list("episode", "character__owner")),
        ):
            for id, owner in pairs:
                self._owners.setdefault((kind, id), set()).add(owner)

    def reach(self, audience: str, id: str = "") -> Reach:
        """`id` is the faction's or the episode's."""
        return Reach([self._members[each] for each in self._owners.get((audience, id), set()) & self._members.keys()])
