"""One search of a campaign. Each finder starts from what the searcher may see, so nothing else is matched."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.timezone import localtime
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from builder.navigation.page import Page
from builder.navigation.pages import SECTIONS
from campaigns.models import Campaign
from characters.factions.access import known_to
from characters.models import Character
from characters.questions import answers
from characters.roster import summaries
from play.announcements.access import readable_by
from play.features import features_of
from play.world.access import pages_for
from rules.catalogue.index import Index, Terms
from rules.catalogue.search import Listing, find
from rules.engine import Rules
from rules.engine.cache import cached
from rules.engine.collation import by_name, fold
from rules.pinning import pinned
from web.links import url

AROUND = 12  # The words of an excerpt, on each side of the match.


class Hit(NamedTuple):
    label: str
    address: str
    detail: str = ""


def named_things(user: User, campaign: Campaign, query: str) -> list[tuple[str, list[Hit]]]:
    """What has every word of the query, under headings."""
    words = fold(query).split()

    def has(*texts: object) -> bool:
        text = fold(" ".join(map(str, texts)))
        return all(word in text for word in words)

    groups = [(_("Characters"), _characters(user, campaign, query, has))]
    if not campaign.solo:
        factions = [Hit(each.name, each.get_absolute_url()) for each in known_to(user, campaign) if has(each.name)]
        world = [each for each in pages_for(user, campaign) if has(each.title, each.text)]
        world.sort(key=lambda page: not has(page.title))
        news = [each for each in readable_by(user, [campaign.id]) if has(each.title, each.text)]
        groups += [
            (_("People"), _people(campaign, has)),
            (_("Factions"), factions),
            (_("Episodes"), _episodes(campaign, has)),
            (_("World"), [Hit(each.title, each.get_absolute_url(), _excerpt(each.text, words)) for each in world]),
            (_("Announcements"), [Hit(each.title, each.get_absolute_url(), _day(each.created)) for each in news]),
        ]
    return [(heading, hits) for heading, hits in groups if hits]


def _characters(user: User, campaign: Campaign, query: str, has: Callable[..., bool]) -> list[Hit]:
    """Those with it in their name, then in their player's, then in an answer."""
    cast, gm = Character.objects.filter(campaign=campaign), campaign.viewed_by_gm
    own = summaries.rows_of(cast if gm else cast.filter(owner=user))
    known = {row.id: (row.name, row.player, row.label) for row in own}
    if gm:
        for face in summaries.faces_in(campaign, light=True):
            known[face.id] = (face.name, _("An identity of %(name)s") % {"name": face.character.name}, "")
    else:
        others: list[summaries.Listed] = [*summaries.shared_with(user, campaign)]
        if campaign.viewed_by_staff:
            others += summaries.named(cast.filter(Character.at_the_desk()))
        known = {row.id: (row.name, row.player, "") for row in others} | known
    found = [(id, name, more) for id, (name, *more) in known.items() if has(name, more[0])]
    found.sort(key=lambda each: (not has(each[1]), fold(each[1])))
    hits = {id: Hit(name, url("character", id), _listed(more)) for id, name, more in found}
    answered = answers.excerpts(answers.matches(campaign, user, query), query)
    for id, (name, *_more) in known.items():
        if id in answered:
            hits.setdefault(id, Hit(name, url("character", id), answered[id]))
    return list(hits.values())


def _people(campaign: Campaign, has: Callable[..., bool]) -> list[Hit]:
    members = [each for each in campaign.memberships.select_related("user") if has(each.user, each.user.username)]
    address = reverse("campaigns:members", args=[campaign.id])
    return [
        Hit(
            str(each.user),
            f"{address}?{urlencode({'q': each.user.username})}",
            _listed((f"@{each.user.username}", each.get_role_display())),
        )
        for each in by_name(members, lambda each: str(each.user))
    ]


def _episodes(campaign: Campaign, has: Callable[..., bool]) -> list[Hit]:
    episodes = campaign.episodes.reverse() if "episodes" in features_of(campaign) else ()
    return [
        Hit(each.name, each.get_absolute_url(), _listed((_day(each.starts), each.place)))
        for each in episodes
        if has(each.name, each.place)
    ]


def _day(moment: datetime) -> str:
    return date_format(localtime(moment), "j M Y")


def _listed(parts: Iterable[str]) -> str:
    return " · ".join(filter(None, parts))


def _excerpt(text: str, wanted: list[str]) -> str:
    words = text.split()
    at = next((at for at, word in enumerate(words) if wanted[0] in fold(word)), 0)
    start, end = max(0, at - AROUND), at + AROUND
    return ("… " * (start > 0) + " ".join(words[start:end]))[:300] + " …" * (end < len(words))


def pages(campaign: Campaign, query: str) -> tuple[list[Hit], bool]:
    """Pages and settings, and whether the query had to be respelt to find them."""
    found = _page_index(get_language()).search(query, lambda each: bool(each[1].shown(campaign)))
    hits = [Hit(str(page.label), page.address(campaign), _listed((at, str(page.summary)))) for at, page in found]
    return hits, bool(found.read_as)


@cached(size=300_000)  # Making it takes as long as twenty searches.
def _page_index(language: str) -> Index[tuple[str, Page]]:
    def terms(each: tuple[str, Page]) -> Terms:
        section, page = each
        return Terms(str(page.label), (*str(page.words).split(", "), section), str(page.summary))

    return Index(((str(section.label), page) for section in SECTIONS for page in section.pages), terms)


def entries(user: User, campaign: Campaign, query: str) -> tuple[list[tuple[Rules, Listing]], bool]:
    """As `pages`. A GM finds hidden and banned entries too, and a player those unlocked for their characters."""
    gm = campaign.viewed_by_gm
    unlocked = campaign.characters.filter(owner=user).exclude(own_rules=None).values_list("own_rules_id", flat=True)
    hits: dict[str, tuple[Rules, Listing]] = {}
    respelt = True
    for rules in map(pinned, [campaign.gm_rules_id] if gm else dict.fromkeys([*unlocked, campaign.rules_id])):
        found = find(rules, query)
        respelt &= bool(found.read_as)
        for listing in sorted(found, key=lambda listing: bool(listing.entry.unavailable)):
            if gm or not listing.entry.unavailable:
                hits.setdefault(listing.entry.id, (rules, listing))
    return list(hits.values()), respelt
