"""A user's own data. Each field is named, so that nothing meant for the GMs can come along with a new column."""

import json
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, When
from django.utils import timezone
from django.utils.text import slugify

from accounts.models import User
from campaigns.models import Membership, Picture, Role
from characters.access import character_for
from characters.factions.access import joined_by
from characters.models import Comment, FormerPortrait, FrozenText, Message, Note, PrivateNote, Tie
from characters.sheet.authorship import PORTRAIT
from exchange.character_files.exporter import as_bytes, export
from play.announcements.access import addressed_to
from play.announcements.models import Announcement
from play.auctions.models import Bid
from play.checkout.models import BankEntry, Debrief, Receipt
from play.checkout.receipts import standing
from play.downtime.models import Action, Journal
from play.envelopes.models import Copy
from play.episodes.models import Attendee, SignUp, SignUpAnswer
from play.goods.models import Trade
from play.planner.models import Goal
from play.world.access import written_for
from play.world.models import Edition, Page

ACCOUNT = ("username", "display_name", "email", "email_state", "wants_mail", "date_joined", "last_login")
WHO = {"character": "character__name", "character_id": "character_id"}
WHEN = {"campaign": "episode__campaign__name", "episode": "episode__name", **WHO}


def write_archive(user: User, out: IO[bytes]) -> None:
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        archive.writestr("account.json", _json({name: getattr(user, name) for name in ACCOUNT}))
        for name, rows in _records(user).items():
            if rows:
                archive.writestr(f"{name}.json", _json(rows))
        for id in user.characters.order_by("created", "id").values_list("id", flat=True):
            character = character_for(user, id)
            name = slugify(character.name)[:60] or "character"
            archive.writestr(f"characters/{name}-{id}.json", as_bytes(export(character)))
        tags = FrozenText.objects.filter(by=user, item=PORTRAIT, story__character=OuterRef("character"))
        former = FormerPortrait.objects.filter(tag__in=tags.values("text")).order_by("id")
        for number, image in enumerate(former.values_list("image", flat=True).iterator(20), 1):
            archive.writestr(f"former-portraits/{number}.jpg", bytes(image))
        run = Membership.objects.filter(user=user, role=Role.GM).values("campaign")
        for picture in Picture.objects.filter(campaign__in=run).select_related("campaign").order_by("id").iterator(20):
            campaign = picture.campaign
            kind = "logo" if picture.tag == campaign.logo_tag else "banner"
            name = slugify(campaign.name)[:60] or "campaign"
            archive.writestr(f"campaigns/{name}-{campaign.id}-{kind}.jpg", bytes(picture.image))


def _records(user: User) -> dict[str, list[dict[str, Any]]]:
    # As on the pages, a campaign's season is for those who are still in it.
    played = user.characters.filter(campaign__memberships__user=user)
    in_order = ("episode__starts", "episode_id", "character_id")
    actions = Action.objects.filter(character__in=played).sent().order_by(*in_order, "slot")
    debriefs = Debrief.objects.filter(character__in=played).exclude(text="").order_by(*in_order)
    receipts = Receipt.objects.filter(character__in=played).order_by(*in_order)
    figures = ("played", "periods", "xp", "bonus", "banked", "money", "income", "debrief")
    journals = Journal.objects.filter(player=user).exclude(text="").order_by(*in_order)
    sign_ups = SignUp.objects.filter(character__in=played).order_by(*in_order)
    paid = Attendee.objects.filter(player=user, paid=True).order_by("episode__starts", "id")
    replies = SignUpAnswer.objects.current(timezone.now()).filter(attendee__player=user)
    replies = replies.order_by("question__episode__starts", "question__episode_id", "question__number")
    asked = {"campaign": "question__episode__campaign__name", "episode": "question__episode__name"}
    # Their own words stay theirs. The GMs' are for them while they play the character.
    said = Message.objects.filter(Q(from_gms=False) | Q(character__owner=user), player=user).exclude(text="")
    private = PrivateNote.objects.filter(by=user).order_by("created")
    groups = Membership.objects.filter(user=user, campaign__solo=False).order_by("id")
    state = {
        "archived": "campaign__archived_at",
        "default_sharing": "campaign__default_sharing",
        "colour": "campaign__colour",
    }
    in_groups = user.characters.filter(campaign__solo=False).order_by("created", "id")
    bank = BankEntry.objects.filter(user=user, campaign__memberships__user=user).order_by("id")
    bids = Bid.objects.filter(by=user, entrant__character__in=played).order_by("id")
    offers = Trade.objects.filter(proposer_owner=user, proposer__in=played).order_by("created")
    opened = Copy.objects.filter(character__in=played).exclude(opened_at=None).order_by("opened_at")
    to_factions = Note.objects.filter(faction__in=joined_by(user)).order_by("created")
    ties = Tie.objects.filter(by=user).order_by("created", "id")
    return {
        "campaigns": _rows(groups, "role", "last_visit", campaign="campaign__name", joined="created", **state),
        "sharing": _rows(in_groups, "name", "sharing", "planned_sharing", campaign="campaign__name"),
        "notifications": _rows(user.notifications.order_by("id"), "created", "text", "read"),
        "reset-links": _rows(user.reset_links.exclude(issuer="").order_by("id"), "created", "issuer"),
        "sign-ups": _rows(sign_ups.annotate(waiting=Q(turn__isnull=False)), "coming", "waiting", "arrived_at", **WHEN),
        "sign-up-answers": _rows(replies, "sensitive", **asked, question="question__text", answer="text"),
        "paid-episodes": _rows(paid, "paid", campaign="episode__campaign__name", episode="episode__name"),
        # `result` is the answer as it was released. The `answer` fields are the GMs' drafts.
        "actions": _rows(actions, "category", "text", "result", **WHEN),
        "journals": _rows(journals, "text", campaign="episode__campaign__name", episode="episode__name"),
        "debriefs": _rows(debriefs, "text", **WHEN),
        "check-outs": [
            row | {name: getattr(receipt, name) for name in figures}
            for row, receipt in zip(_rows(receipts, **WHEN), standing(receipts), strict=True)
        ],
        "notes": _rows(to_factions, "created", "text", faction="faction__name"),
        "messages": _own_words(user, said.order_by("created"), "created", "from_gms", "text"),
        "private-notes": _own_words(user, private, "created", "text"),
        **_reviews(user),
        **_news(user),
        "envelopes": _rows(opened, "opened_at", "label", "contents", **WHO),
        "xp-bank": _rows(bank, "created", "points", "note", campaign="campaign__name"),
        "ties": _own_words(user, ties, "created", "words", "state", question="question__name"),
        "goals": _rows(Goal.objects.filter(character__owner=user), "created", "pick", **WHO),
        "bids": _rows(bids, "created", "points", auction="entrant__auction__name"),
        "offers": _rows(offers, "created", "message", "outcome", by="proposer_name", to="recipient_name"),
    }


def _reviews(user: User) -> dict[str, list[dict[str, Any]]]:
    """Their stories as they were frozen, and the line comments that they were given or, as a GM, made."""
    frozen = FrozenText.objects.filter(Q(by=user) | Q(by=None, story__character__owner=user)).exclude(item=PORTRAIT)
    run = Membership.objects.filter(user=user, role=Role.GM).values("campaign")
    made = Q(revision__decided_by=user, revision__character__campaign__in=run)
    comments = Comment.objects.filter(made | Q(revision__character__owner=user))
    # A character that has left them may have been renamed since, so it is given by id alone.
    story = {"character_id": "story__character", "created": "story__created"}
    whose = {"character": "revision__character__name", "character_id": "revision__character"}
    return {
        "frozen-stories": _rows(frozen, "item", "question", "text", **story),
        "review-comments": _rows(comments, "label", "text", **whose, revision="revision__number"),
    }


def _news(user: User) -> dict[str, list[dict[str, Any]]]:
    """What was written for them, and what they wrote where they are a GM: of each page, their last edition."""
    groups = Membership.objects.filter(user=user).values("campaign")
    run = groups.filter(role=Role.GM)
    told = addressed_to(user) & Q(campaign__in=groups, withdrawn_at=None)
    announcements = Announcement.objects.filter(told | Q(by=user, campaign__in=run)).order_by("created")
    pages = Page.objects.filter(written_for(user), campaign__in=groups, removed_at=None)
    editions = Edition.objects.filter(by=user, page__campaign__in=run)
    last = editions.exclude(Exists(editions.filter(page=OuterRef("page"), number__gt=OuterRef("number"))))
    where = {"campaign": "campaign__name", "faction": "faction__name"}
    return {
        "announcements": _rows(announcements, "created", "title", "text", **where, episode="episode__name"),
        "world-pages": _rows(pages.order_by("campaign", "position"), "title", "text", **where),
        "world-pages-written": _rows(
            last.order_by("created"), "created", "title", "source", campaign="page__campaign__name"
        ),
    }


def _own_words(user: User, rows: QuerySet[Any], *fields: str, **renamed: str) -> list[dict[str, Any]]:
    """A character that has left them may have been renamed since, so it is given by id alone."""
    named = rows.annotate(known_as=Case(When(character__owner=user, then="character__name")))
    return _rows(named, *fields, **renamed, character="known_as", character_id="character_id")


def _rows(rows: QuerySet[Any], *fields: str, **renamed: str) -> list[dict[str, Any]]:
    return [dict(zip((*renamed, *fields), row, strict=True)) for row in rows.values_list(*renamed.values(), *fields)]


def _json(content: object) -> str:
    return json.dumps(content, cls=DjangoJSONEncoder, ensure_ascii=False, indent=2) + "\n"
