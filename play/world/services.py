"""Writing, ordering, removing and restoring pages. Each takes the campaign's lock, as titles and order are shared."""

from dataclasses import asdict, dataclass, replace

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.locks import lock_as_gm
from campaigns.models import TEXT_LIMIT, Campaign
from play.world import links
from play.world.access import open_to_all
from play.world.merge import merged
from play.world.models import Edition, Page
from web.refusals import Refused, Stale


@dataclass(frozen=True)
class Content:
    title: str
    source: str
    audience: str
    faction_id: str | None = None

    @classmethod
    def of(cls, row: Page | Edition) -> "Content":
        return cls(row.title, row.source, row.audience, row.faction_id)

    @property
    def readers(self) -> tuple[str, str | None]:
        return self.audience, self.faction_id


class Clash(Stale):
    """Another GM saved first. `joined` has both GMs' work, to be looked over and saved on top of `version`."""

    def __init__(self, message: str, joined: Content, version: int) -> None:
        super().__init__(message)
        self.joined, self.version = joined, version


@transaction.atomic
def create(campaign: Campaign, by: User, content: Content) -> Page:
    lock_as_gm(campaign, by)
    last = campaign.world_pages.aggregate(last=Max("position"))["last"] or 0
    page = Page(campaign=campaign, position=last + 1, version=0)
    _require_own_title(page, content.title)
    _save(page, by, content)
    _refresh_texts(page)
    return page


@transaction.atomic
def edit(page: Page, by: User, seen: int, content: Content) -> bool:
    """Whether it was joined with what another GM had saved meanwhile."""
    page = _locked(page, by)
    old = Content.of(page)
    if content == old:
        return False
    if joining := seen != page.version:
        content = _joined(page, seen, content)
    if links.key_of(content.title) != links.key_of(old.title) and not page.removed_at:
        _require_own_title(page, content.title)
        content = replace(content, source=links.retitled(content.source, old.title, content.title))
        for other in page.campaign.world_pages.filter(source__contains="[[").exclude(id=page.id):
            if (source := links.retitled(other.source, old.title, content.title)) != other.source:
                _save(other, by, replace(Content.of(other), source=source))
    _save(page, by, content)
    _refresh_texts(page, linking=(content.title, content.readers) != (old.title, old.readers))
    return joining


@transaction.atomic
def move(page: Page, by: User, places: int) -> None:
    """Up for a negative number."""
    lock_as_gm(page.campaign, by)
    pages = list(page.campaign.world_pages.filter(removed_at=None).only("position", "campaign"))
    if page not in pages:
        raise Stale(_("This page has been removed."))
    at = pages.index(page)
    pages.insert(max(at + places, 0), pages.pop(at))
    moved = [Page(id=each.id, position=place) for place, each in enumerate(pages, 1) if each.position != place]
    Page.objects.bulk_update(moved, ["position"], batch_size=200)


@transaction.atomic
def remove(page: Page, by: User) -> None:
    page = _locked(page, by)
    Page.objects.filter(id=page.id, removed_at=None).update(removed_at=timezone.now())
    _refresh_texts(page)


@transaction.atomic
def restore(page: Page, by: User) -> None:
    page = _locked(page, by)
    _require_own_title(page, page.title)
    Page.objects.filter(id=page.id).update(removed_at=None)
    _refresh_texts(page)


def _locked(page: Page, by: User) -> Page:
    lock_as_gm(page.campaign, by)
    return Page.objects.select_related("campaign").get(id=page.id)


def _require_own_title(page: Page, title: str) -> None:
    if not links.key_of(title):
        raise Refused(_("Give the page a title with words in it."))
    others = page.campaign.world_pages.filter(removed_at=None).exclude(id=page.id).values_list("title", flat=True)
    if links.key_of(title) in map(links.key_of, others):
        message = _("Another page is called “%(title)s”. Links go by title, so one of the two needs another.")
        raise Refused(message % {"title": title})


def _save(page: Page, by: User, content: Content) -> None:
    for name, value in asdict(content).items():
        setattr(page, name, value)
    # An imported page's version may disagree with its editions.
    last = page.editions.aggregate(last=Max("number", default=0))["last"]
    page.version, page.updated = max(page.version, last) + 1, timezone.now()
    page.save()
    page.editions.create(number=page.version, by=by, created=page.updated, **asdict(content))


def _refresh_texts(changed: Page, linking: bool = True) -> None:
    """Its own, and those of the pages that link to it. A link's title is there only if all readers may follow it."""
    pages = list(changed.campaign.world_pages.defer("text"))
    standing = [each for each in pages if not each.removed_at]
    for each in pages:
        if each == changed or (linking and links.leads_to(each.source, changed.title)):
            text = links.plain(each.source, open_to_all((each.audience, each.faction_id), standing))
            Page.objects.filter(id=each.id).update(text=text)


def _joined(page: Page, seen: int, mine: Content) -> Content:
    theirs, edition = Content.of(page), page.editions.filter(number=seen).first()
    base = Content.of(edition) if edition else replace(theirs, source="")
    source, clashed = merged(base.source, mine.source, theirs.source)
    readers = theirs.readers if mine.readers == base.readers else mine.readers
    joined = Content(theirs.title if mine.title == base.title else mine.title, source, *readers)
    problems = []
    if clashed:
        problems.append(_("You both changed one passage. Both versions are marked with <<<: keep what you want."))
    if joined.title != theirs.title != base.title:
        problems.append(_("They gave it the title “%(title)s”.") % {"title": theirs.title})
    # What one wrote for the GMs must not reach the players because the other has opened the page to them.
    if mine.readers != theirs.readers:
        problems.append(_("One of you changed who reads it. Check that all of the text is fit for those readers."))
    if len(source) > TEXT_LIMIT:
        problems.append(_("Together, the text is too long for one page."))
    if problems:
        opening = _("Not saved yet: another GM has changed this page. The form holds their changes and yours.")
        raise Clash(" ".join([opening, *problems]), joined, page.version)
    return joined
