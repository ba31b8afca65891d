"""What comes of play, with a marker in every field. It starts from each area's own planting and marks its rows."""

from characters import access
from exchange.spreadsheets.uploads import flow
from play import features
from play.auctions import bids, services
from play.auctions.models import Bid
from play.blackmail.models import Draw
from play.checkout import effects
from play.checkout.models import BankEntry, Debrief, Effect, Receipt, SavedRow, Terms
from play.downtime.models import Action, Citation, Event, Journal
from play.encounters import moves, turns
from play.encounters.models import Combatant, Encounter
from play.envelopes import services as envelopes
from play.envelopes.models import Copy, Envelope
from play.episodes.models import Episode, Period
from play.goods import holdings, income, shop
from play.goods import services as goods
from play.goods.models import Salary
from play.goods.trades import offers, parties
from play.goods.wares import Ware
from play.planner.models import Goal
from play.workshops import services as workshops
from play.workshops.models import Design
from printing.stamps import revisions
from rules.engine import Pick
from rules.engine.table.live.changes import Change
from rules.games import games
from tests.play.planting import plant, switch_on
from tests.printing.jobs.jobs import printed
from tests.rules.builders import pick
from tests.safety.markers import marked
from tests.safety.people import OWN, RTLB
from tests.safety.routes import merged, parameters_for
from tests.support.table import fresh

# Their plantings name entries of Rules To Live By, or things that only it has.
RTLB_ONLY = ("auctions", "blackmail", "downtime", "encounters", "planner", "workshops")
SEALED = {"Bid.points, the fellow's sealed bid": 918_273, "Auction.ceiling": 827_364}


def play_through(people):
    """Gives the routes' parameters."""
    table, joan, campaign, rtlb = people.table, people.joan, people.campaign, people.game is RTLB
    known = plant(table, joan, marked("Each area's own planting"), without=() if rtlb else RTLB_ONLY)
    switch_on(campaign, *(feature.id for feature in features.offered(campaign)))
    for area in (_goods, _episodes, _envelopes, _encounters, *((_between_games, _workshops) if rtlb else (_auctions,))):
        known = merged(known, area(people) or {})
    goal = Goal.objects.create(character=joan, pick=pick(OWN, 2, marked("Pick.subject, a goal's")))
    cell = marked("Upload.content").replace('"', '""')
    upload = flow.receive(campaign, "characters", marked("Upload.name"), f'Name,"{cell}"\n"{cell}","{cell}"'.encode())
    stamp = revisions.stamp_of(access.view_for(people.gm, joan.id))
    revisions.keep([stamp])
    rows = {
        "characters": {"revision": people.revision.id, "goal": goal.id},
        "revisions": {"id": people.revision.id},
        "factions": {"id": people.faction.id},
        "kits": {"id": people.kit.id},
        "notes": {"id": people.note.id},
        "campaigns": {"upload": upload.id, "job": printed(campaign, finish=False).id, "trait": OWN},
        "check": {"code": stamp.id},
        **{segment: {"token": "never-sent"} for segment in ("s", "claim", "join")},
    }
    absent = {"characters": {"design": "none", "workshop": "ritual"}, "events": {"id": "none"}}
    return merged(absent, parameters_for(campaign, joan), known, rows)


def _mark(rows, *names, which=""):
    label = rows.model.__name__
    assert rows.update(**{name: marked(f"{label}.{name}{which and ', '}{which}") for name in names})


def _goods(people):
    joan, gm, campaign = people.joan, people.gm, people.campaign
    income.set_terms(campaign, holdings.economy_of(campaign).version, marked("Economy.currency") + "{}", 10, 10)
    _mark(Salary.objects.all(), "occupation")
    goods.give([joan], gm, Ware(name=marked("Item.name"), description=marked("Item.description")), 2)
    goods.give([joan], gm, Ware(name=marked("Item.name, secret"), secret=True), 1, marked("Movement.note"))
    ware = Ware(name=marked("Item.name, in the shop"), description=marked("Item.description, in the shop"))
    listing = shop.put_on_sale(campaign, ware, 5)
    rival, joan = fresh(people.rival), fresh(joan)
    sides = parties.known_to(joan, rival), parties.known_to(rival, joan)
    trade = offers.propose(*sides, rival.owner, offers.Bundle(), 5, marked("Trade.message"))
    return {"campaigns": {"listing": listing.id, "item": listing.item_id}, "characters": {"trade": trade.id}}


def _episodes(people):
    _mark(Episode.objects.all(), "name", "place", "details")
    _mark(Period.objects.all(), "name")
    _mark(Debrief.objects.all(), "text")
    _mark(BankEntry.objects.all(), "note")
    played, joan = Receipt.objects.get().episode, fresh(people.joan)
    held = {"money": marked("Economy.currency"), "income": marked("Economy.currency")}
    held["returned"] = [{"name": marked("Item.name"), "quantity": 1}]
    Receipt.objects.update(debrief=marked("Receipt.debrief"), **held)
    SavedRow.objects.update(typed=dict.fromkeys(("debrief", "effect", "xp", "money"), marked("SavedRow.typed")))
    for episode in Episode.objects.all():
        Terms.objects.create(episode=episode, typed={"rate": marked("Terms.typed")}, version=1)
    for field, secret in (("Effect.name", False), ("Effect.name, secret", True)):
        effects.add(Effect(character=joan, episode=played, name=marked(field), secret=secret), people.gm)


def _between_games(people):
    _mark(Action.objects.all(), "text", "answer", "result", "answered_text")
    _mark(Journal.objects.all(), "text")
    _mark(Citation.objects.all(), "text")
    _mark(Event.objects.filter(for_everyone=True), "name", "kind", "place", "description")
    _mark(Event.objects.filter(for_everyone=False), "name", which="a secret faction's")
    _mark(Draw.objects.exclude(released_at=None), "secret", "victim_name", which="released")
    _mark(Draw.objects.filter(released_at=None), "secret", which="not released")
    return {"episodes": {"id": Action.objects.get().episode_id}}


def _envelopes(people):
    """One that Joan may not open yet, and one that she has opened."""
    sealed = Envelope.objects.all()
    _mark(sealed, "label", "contents", "subject")
    sealed.update(trigger="item")
    Copy.objects.update(allowed=False)
    fields = {"label": marked("Copy.label"), "contents": marked("Copy.contents")}
    opened = envelopes.write(people.campaign, fields, [people.joan.id])
    envelopes.allow(opened)
    envelopes.unseal(fresh(people.joan), opened, people.table.owner)


def _encounters(people):
    encounter = Encounter.objects.create(campaign=people.campaign, name=marked("Encounter.name"))
    turns.add(encounter, people.gm, [people.joan.id, people.npc.id], {people.game.creature: 1})
    _mark(Combatant.objects.filter(character=None), "name")
    track = games()[people.campaign.game].play.live.tracks[0].id
    for combatant in Combatant.objects.filter(joined__encounter=encounter):
        moves.wound(encounter, people.gm, combatant.id, Change(kind="mark", what=track))
    return {"campaigns": {"encounter": encounter.id}}


def _workshops(people):
    owner = people.table.owner

    def saved(workshop, **choices):
        design = Design(character=fresh(people.joan), workshop=workshop)
        return workshops.save(design, owner, 0, choices, marked("Design.name"), marked("Design.description"))

    saved("potion", trait=OWN, subject=marked("Design.choices, a potion's subject"), level=1, minutes=10)
    words = {"effect": marked("Design.choices, an effect"), "components": marked("Design.choices, components")}
    ritual = saved("ritual", mana=1, minutes=30, required=1, **words)
    workshops.submit(ritual, owner, ritual.version)
    workshops.approve(ritual, people.gm, ritual.version, marked("DesignEvent.text"))
    return {"characters": {"design": ritual.id}}


def _auctions(people):
    gm, bidders = people.gm, [people.beginner.id, people.rival.id]

    def auction(kind, name, prize, among=bidders, **terms):
        made = services.create(people.campaign, gm, among, kind=kind, name=marked(name), **terms)
        services.add_prize(made, Pick(**pick("enemy", 1, marked(prize), options={"degree": "minor"})))
        return made

    auction("open", "Auction.name, not open yet", "Prize.label, not won yet")
    bowl = auction("bowl", "Auction.name", "Prize.label, drawn", bidders[:1])
    services.start(bowl, gm)
    bids.draw(bowl, people.beginner.id, people.table.owner)
    aloud = auction("open", "Auction.name", "Prize.label, not won yet", ceiling=SEALED["Auction.ceiling"])
    services.start(aloud, gm)
    silent = auction("silent-reverse", "Auction.name", "Prize.label, not won yet", pitch=marked("Auction.pitch"))
    services.start(silent, gm)
    bids.bid(silent, people.rival.id, people.table.fellow, 1)
    # More than she has, so that it is like no other number on a page.
    Bid.objects.update(points=SEALED["Bid.points, the fellow's sealed bid"])
    return {"auctions": {"id": silent.id}}
