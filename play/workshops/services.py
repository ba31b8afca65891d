"""Saving, submitting and approving designs. `seen` is the version of the design that the user was looking at."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import clear, notify
from campaigns.models import Membership, Role
from characters.corrections import adjustments
from characters.locks import hold_everyone, lock, require_in_play, see_present_rules
from characters.models import Character
from play.notifications import tell_players
from play.workshops import appraisals, products
from play.workshops.models import Design, DesignEvent, Happening, Stage
from play.workshops.protocol import Bench
from play.workshops.xp_cost import note_for, paid_at, paid_elsewhere, xp_pool
from rules.engine.workshops.appraisal import Appraisal
from web.forms import require_valid
from web.refusals import Refused, Stale


@transaction.atomic
def save(
    design: Design,
    by: User,
    seen: int,
    choices: Mapping[str, Any],
    name: str,
    description: str = "",
    secret: bool = True,
) -> Design:
    """Takes a new, unsaved design too. Its maker's change takes it back from the GM; a GM's leaves it waiting."""
    _begin(design, seen)
    if design.approved:
        raise Stale(_("This design has been approved, and can no longer change."))
    bench = appraisals.bench_of(design.character)
    workshop = appraisals.workshop_at(bench, design.workshop)
    form = workshop.form(bench, choices)
    require_valid(form)
    design.name, design.description, design.secret, design.choices = name, description, secret, form.cleaned_data
    design.appraised = appraisals.appraise(form).model_dump(mode="json")
    amended = design.stage == Stage.WAITING and design.character.owner_id != by.pk
    record = {"name": name, "description": description, "choices": design.choices}
    _move(design, by, Stage.WAITING if amended else Stage.DRAFT, Happening.SAVED, record=record)
    _tell_owner(design, by, _("The GM has changed a design by %(name)s."))
    return design


@transaction.atomic
def submit(design: Design, by: User, seen: int) -> None:
    _begin(design, seen, Stage.DRAFT, Stage.RETURNED)
    _judge(design, appraisals.bench_of(design.character))
    _move(design, by, Stage.WAITING, Happening.SUBMITTED)
    gms = Membership.objects.filter(campaign=design.character.campaign_id, role=Role.GM).exclude(user=by)
    text = _("%(name)s has a design for you to review.") % {"name": design.character.name}
    notify(gms.values_list("user_id", flat=True), text, design.get_absolute_url(), _matter_of(design))


@transaction.atomic
def withdraw(design: Design, by: User, seen: int) -> None:
    _begin(design, seen, Stage.WAITING, Stage.SHELVED, in_play=False)
    _move(design, by, Stage.DRAFT, Happening.WITHDRAWN)


@transaction.atomic
def shelve(design: Design, by: User, seen: int) -> None:
    _begin(design, seen, Stage.DRAFT, Stage.RETURNED, in_play=False)
    _move(design, by, Stage.SHELVED, Happening.SHELVED)


@transaction.atomic
def send_back(design: Design, by: User, seen: int, comment: str) -> None:
    _begin(design, seen, Stage.WAITING, in_play=False)
    if not comment.strip():
        raise Refused(_("Say what should change."))
    _move(design, by, Stage.RETURNED, Happening.RETURNED, comment)
    _tell_owner(design, by, _("The GM has returned a design by %(name)s."))


@transaction.atomic
def approve(design: Design, by: User, seen: int, comment: str = "", figures: str = "") -> None:
    """`figures` is the digest of the appraisal that the GM saw, if they saw one."""
    character = design.character
    unsent = (Stage.DRAFT, Stage.RETURNED) if character.self_approved else ()
    _begin(design, seen, Stage.WAITING, *unsent)
    bench = appraisals.bench_of(character)
    appraisal = _judge(design, bench)
    if figures and figures != appraisals.digest(appraisal):
        raise Stale(_("The figures have changed since you looked, so nothing was approved. Check them again."))
    record = {}
    if appraisal.xp and (pool := xp_pool(bench.sheet)):
        adjustments.give_points(character, by, character.position, note_for(design.name), pool, -appraisal.xp)
        record["position"] = character.position
    if appraisals.workshop_at(bench, design.workshop).item_on_approval:
        products.give(design, by)
    _move(design, by, Stage.APPROVED, Happening.APPROVED, comment, record)
    _tell_owner(design, by, _("The GM has approved a design by %(name)s."))


def reverse(character: Character, position: int, by: User, reason: str) -> None:
    """With its XP refunded, a design loses its item and goes back to its maker."""
    if design := paid_at(character, position):
        products.take_back(products.whereabouts(design), by)
        design.item = None
        _move(design, by, Stage.RETURNED, Happening.REVERSED, reason)
        _tell_owner(design, by, _("The GM has reversed the approval of a design by %(name)s."))
    elif name := paid_elsewhere(character, position):
        products.take_back(products.whereabouts_by_name(character, name), by)


def preview_reversal(character: Character, position: int) -> str:
    if design := paid_at(character, position):
        name, found = design.name, products.whereabouts(design)
        what = _("The design “%(design)s” goes back to %(name)s, unapproved.")
        missing = _("Nobody holds its item any more, so there is none to take back.")
    elif name := paid_elsewhere(character, position):
        found = products.whereabouts_by_name(character, name)
        what = _("This paid for “%(design)s”, which %(name)s made before being imported or copied.")
        missing = _("No item of that name is left to take back. If a GM has edited it, take it back by hand.")
    else:
        return ""
    holder = found[0] if found else None
    words = {"design": name, "name": character.name, "holder": holder}
    if not holder:
        item = missing
    elif holder == character:
        item = _("Its item is taken from %(name)s.")
    else:
        item = _("Its item is taken from %(holder)s. Anything that was paid for it stays paid.")
    return f"{what % words} {item % words}"


@transaction.atomic
def act(design: Design, by: User, seen: int, action: str, values: Mapping[str, Any]) -> str:
    """Does one of the things that the design's workshop offers, and says what came of it."""
    if design.item_id:
        hold_everyone(design.character.campaign)
    _begin(design, seen, Stage.APPROVED)
    bench, deeds = appraisals.bench_of(design.character), list(design.events.filter(kind=Happening.DEED))
    workshop = appraisals.workshop_at(bench, design.workshop)
    if action not in {each.id for each in workshop.progress(bench, design, deeds).actions}:
        raise Stale(_("That cannot be done with this design now."))
    deed = workshop.act(bench, design, deeds, action, values)
    if deed.item_fact:
        products.mark(design, by, deed.item_fact)
    if deed.gives_item:
        products.give(design, by, deed.item_fact)
    _move(design, by, Stage.APPROVED, Happening.DEED, deed.text, deed.record, action)
    _tell_owner(design, by, _("A design by %(name)s has been updated."))
    return deed.text


def _begin(design: Design, seen: int, *stages: Stage, in_play: bool = True) -> None:
    character = design.character
    lock(character)
    see_present_rules(character)
    if not design._state.adding:
        design.refresh_from_db()
        design.character = character
        if design.version != seen or (stages and design.stage not in stages):
            raise Stale(_("This design has changed since you looked, so nothing was done. Check it and try again."))
    if in_play:
        require_in_play(character)


def _judge(design: Design, bench: Bench) -> Appraisal:
    character = design.character
    if not (character.approved or character.npc or character.campaign.solo):
        raise Refused(_("%(name)s has not been approved yet. Keep the design as a draft.") % {"name": character})
    appraisal = appraisals.judge(bench, design)
    if appraisal.problems:
        raise Refused(" ".join(appraisal.problems))
    design.appraised = appraisal.model_dump(mode="json")
    return appraisal


def _move(
    design: Design,
    by: User,
    stage: Stage,
    kind: Happening,
    text: str = "",
    record: Mapping[str, Any] | None = None,
    action: str = "",
) -> None:
    if design.stage != stage and design.stage in (Stage.WAITING, Stage.RETURNED):
        clear(_matter_of(design))
    design.stage, design.version = stage, 1 if design._state.adding else design.version + 1
    design.save()
    DesignEvent.objects.create(design=design, kind=kind, text=text, record=dict(record or {}), action=action, by=by)


def _tell_owner(design: Design, by: User, text: str) -> None:
    matter = _matter_of(design) if design.stage == Stage.RETURNED else ""
    tell_players([design.character], text, "workshops:design", by, args=[design.id], matter=lambda maker: matter)


def _matter_of(design: Design) -> str:
    return f"design:{design.id}"
