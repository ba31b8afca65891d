"""What the season and the tools ask of players and GMs, found for all of a user's campaigns at once."""

from collections.abc import Iterable, Iterator
from datetime import timedelta

from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.models import Campaign
from characters.models import Character
from characters.overview.gm_tasks import tally
from characters.overview.tasks import Scope, SetUpStep, Task, Urgency, about, counted, strong, worded
from play.auctions.models import Bid, Outcome, Stage
from play.auctions.standings import taking_part
from play.checkout.models import Debrief, Receipt
from play.downtime.models import CHANGED, READY, UNANSWERED, Action
from play.episodes import calendar
from play.episodes.models import Episode, Extension, Kind, SignUp, SignUpAnswer, SignUpQuestion
from play.features import features_of
from play.goods import models as goods
from play.tools import has_tool
from play.workshops import models as workshops
from play.world.models import Page
from web.links import url

# How long after a game its debrief and its check-out are asked for. A group may use neither.
DEBRIEF_WITHIN, CHECK_OUT_WITHIN = timedelta(days=14), timedelta(days=60)


def next_episodes(scope: Scope) -> dict[str, Episode]:
    """By campaign, soonest first."""
    found: dict[str, Episode] = {}
    for episode in calendar.ahead(scope.now).filter(campaign__in=_with("episodes", scope)).defer("details"):
        episode.campaign = scope.campaigns[episode.campaign_id]
        found.setdefault(episode.campaign_id, episode)
    return found


def _with(feature: str, scope: Scope, among: Iterable[str] | None = None) -> list[str]:
    campaigns = (scope.campaigns[id] for id in (scope.campaigns if among is None else among))
    return [each.id for each in campaigns if feature in each.features and feature in features_of(each)]


def _playing(feature: str, scope: Scope) -> list[str]:
    """The ids of the user's characters in the campaigns that have it."""
    campaigns = _with(feature, scope)
    return [id for id, row in scope.characters.items() if row.campaign_id in campaigns]


def before_the_game(scope: Scope) -> Iterator[Task]:
    if _playing("episodes", scope) and (episodes := next_episodes(scope)):
        yield from _sign_ups(scope, episodes)
        yield from _actions_due(scope, episodes)


def _sign_ups(scope: Scope, episodes: dict[str, Episode]) -> Iterator[Task]:
    """A player who has answered for one of their characters has answered."""
    given = SignUp.objects.filter(episode__in=episodes.values(), character__in=scope.characters)
    answered = SignUpAnswer.objects.filter(question=OuterRef("pk"), attendee__player=scope.user)
    owed = SignUpQuestion.objects.filter(~Exists(answered), episode=OuterRef("episode"), required=True)
    rows = given.annotate(owing=Exists(owed)).order_by("coming").values_list("episode", "character", "coming", "owing")
    said = {episode: character if coming and owing else "" for episode, character, coming, owing in rows}
    playing = {row.campaign_id for row in scope.characters.values()}
    for id, episode in episodes.items():
        name, when = strong(episode.name), calendar.written(episode.starts, episode.campaign.zone)
        if id in playing and episode.id not in said:
            text = worded(_("Are you coming to %(episode)s?"), episode=name)
            yield Task(Urgency.DUE, id, text, _("Answer"), f"{url('overview', id)}#next-game", when)
        elif character := said.get(episode.id):
            text = worded(_("Your sign-up for %(episode)s has questions left"), episode=name)
            yield Task(Urgency.DUE, id, text, _("Answer"), reverse("episodes:answers", args=[episode.id, character]))


def _actions_due(scope: Scope, episodes: dict[str, Episode]) -> Iterator[Task]:
    rows = [scope.characters[id] for id in _playing("downtime", scope)]
    able = {row.id: row for row in rows if row.approved and row.campaign_id in episodes}
    theirs = Q(episode__in=episodes.values(), character__in=able)
    sent = set(Action.objects.filter(theirs).sent().values_list("character", flat=True))
    later = dict(Extension.objects.filter(theirs, kind=Kind.ACTIONS).values_list("character", "until"))
    for id, row in able.items():
        episode = episodes[row.campaign_id]
        closes = episode.actions_close and max(episode.actions_close, later.get(id, episode.actions_close))
        if id not in sent and scope.now < (closes or episode.starts):
            note = _("Closes %(when)s") % {"when": calendar.written(closes, episode.campaign.zone)} if closes else ""
            text, address = _("%(name)s has sent no actions before %(episode)s"), url("downtime:character", id)
            urgency = Urgency.DUE if closes else Urgency.OPTIONAL
            yield about(row, urgency, text, _("Write"), address, note, episode=episode.name)


def debriefs(scope: Scope) -> Iterator[Task]:
    """For a game that was checked out, who played is in its receipts. Until then it is whoever had a place."""
    since = scope.now - DEBRIEF_WITHIN
    written = Debrief.objects.filter(episode=OuterRef("episode"), character=OuterRef("character")).exclude(text="")
    owed = Q(~Exists(written), character__in=_playing("episodes", scope), episode__cancelled=False)
    owed &= Q(episode__starts__gte=since) | Q(episode__ends__gte=since)
    placed = SignUp.objects.placed().filter(owed, episode__checked_out_at=None)
    fields = ("character", "episode", "episode__name")
    played = [
        *Receipt.objects.filter(owed, played=True).values_list(*fields),
        *placed.exclude(episode__in=calendar.ahead(scope.now)).values_list(*fields),
    ]
    for character, episode, name in sorted(set(played)):
        text, address = (
            _("What did %(name)s do at %(episode)s?"),
            reverse("checkout:debrief", args=[character, episode]),
        )
        yield about(scope.characters[character], Urgency.OPTIONAL, text, _("Write a debrief"), address, episode=name)


def offers(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(name)s has %(count)s offer to trade", "%(name)s has %(count)s offers to trade", count)

    theirs = Q(recipient__in=_playing("goods", scope))
    to_the_gms = Q(recipient__owner=None, recipient__campaign__in=_with("goods", scope, scope.run))
    trades = goods.Trade.objects.filter(theirs | to_the_gms, outcome=goods.Outcome.OPEN, recipient__archived_at=None)
    shown = set()
    for campaign_id, name, id, count in counted(trades, "recipient__campaign", "recipient__name", "recipient"):
        # Of the GMs' own characters, one at a time.
        if (key := id if id in scope.characters else campaign_id) not in shown:
            shown.add(key)
            words = worded(text(count), name=strong(name), count=count)
            yield Task(Urgency.AWAITED, campaign_id, words, _("Reply"), url("goods:character", id))


def auctions(scope: Scope) -> Iterator[Task]:
    bid = Exists(Bid.objects.filter(entrant=OuterRef("pk"), struck=False))
    drawn = Exists(Outcome.objects.filter(entrant=OuterRef("pk"), taken_back=None))
    silent = taking_part().filter(~bid, ~drawn, character__in=_playing("auctions", scope), auction__stage=Stage.OPEN)
    for entrant in silent.select_related("auction").order_by("id"):
        auction, row = entrant.auction, scope.characters[entrant.character_id]
        text, button = _("%(auction)s is open to %(name)s"), _("Draw") if auction.bowl else _("Bid")
        yield about(row, Urgency.AWAITED, text, button, auction.get_absolute_url(), auction=auction.name)


def designs(scope: Scope) -> Iterator[Task]:
    def text(count: int) -> str:
        return ngettext("%(count)s design to review", "%(count)s designs to review", count)

    waiting = workshops.Design.objects.filter(character__campaign__in=scope.run, stage=workshops.Stage.WAITING)
    for task in tally(waiting, "character__campaign", Urgency.AWAITED, text, _("Review"), "workshops:designs"):
        if has_tool("workshop", scope.campaigns[task.campaign_id]):
            yield task
    returned = workshops.Design.objects.filter(character__in=scope.characters, stage=workshops.Stage.RETURNED)
    for design in returned.only("name", "character").order_by("changed", "id"):
        row, said = scope.characters[design.character_id], _("A design by %(name)s was returned")
        yield about(row, Urgency.DUE, said, _("Read and revise"), design.get_absolute_url(), design.name)


def actions_to_answer(scope: Scope) -> Iterator[Task]:
    sent = Action.objects.filter(episode__campaign__in=_with("downtime", scope, scope.run), episode__cancelled=False)
    fields = ("episode__campaign", "episode", "episode__name")
    for id, episode, name, count in counted(sent.sent().filter(UNANSWERED | CHANGED), *fields):
        text = ngettext("%(count)s action to answer", "%(count)s actions to answer", count) % {"count": count}
        yield Task(Urgency.DUE, id, strong(text), _("Answer"), f"{url('downtime:queue', id)}?episode={episode}", name)
    for id, episode, name, count in counted(sent.sent().filter(READY), *fields):
        text = ngettext("%(count)s answer to release", "%(count)s answers to release", count) % {"count": count}
        yield Task(Urgency.DUE, id, strong(text), _("Release"), url("downtime:release", episode), name)


def check_outs(scope: Scope) -> Iterator[Task]:
    since, campaigns = scope.now - CHECK_OUT_WITHIN, _with("episodes", scope, scope.run)
    begun = Episode.objects.filter(campaign__in=campaigns, starts__range=(since, scope.now))
    cast = Character.objects.filter(Character.at_the_desk(), campaign=OuterRef("campaign"))
    for episode in begun.filter(Exists(cast), cancelled=False, checked_out_at=None).defer("details"):
        if episode.over_at <= scope.now:
            text = worded(_("%(episode)s is not checked out"), episode=strong(episode.name))
            yield Task(Urgency.AWAITED, episode.campaign_id, text, _("Check out"), url("checkout:grid", episode.id))


def all_of(scope: Scope) -> Iterator[Task]:
    for kind in (check_outs, designs, actions_to_answer, auctions, offers, before_the_game, debriefs):
        yield from kind(scope)


def set_up_steps(campaign: Campaign) -> list[SetUpStep]:
    return [
        SetUpStep(
            _("Schedule the first game"),
            _("Players sign up on this page."),
            url("episodes:new" if "episodes" in campaign.features else "season", campaign.id),
            campaign.episodes.exists(),
        ),
        SetUpStep(
            _("Write a page about the world"),
            _("For everyone, a faction or the GMs."),
            url("new_world_page", campaign.id),
            Page.objects.filter(campaign=campaign, removed_at=None).exists(),
        ),
    ]
