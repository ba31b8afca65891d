"""Checks a design against its maker's current sheet and rules."""

import hashlib

from django.utils.translation import gettext as _

from characters import sheets
from characters.models import Character
from play.workshops import registry
from play.workshops.models import Design, Happening
from play.workshops.protocol import Bench, ChoicesForm, Progress, Workshop
from play.workshops.xp_cost import xp_in_hand, xp_pool
from rules.engine.workshops.appraisal import Appraisal
from rules.games import play_under
from rules.pinning import pinned
from web.forms import problems_in
from web.refusals import Refused


def bench_of(character: Character) -> Bench:
    rules, sheet = pinned(character.present_rules_id), sheets.sheet_in_play(character)
    return Bench(character, sheet, rules, play_under(rules, sheet.rules))


def workshop_at(bench: Bench, id: str) -> Workshop:
    if not (workshop := registry.offered(bench.play, bench.rules).get(id)):
        raise Refused(_("These rules no longer have that workshop."))
    return workshop


def appraise(form: ChoicesForm) -> Appraisal:
    if not form.is_valid():
        return Appraisal(problems=tuple(problems_in(form)))
    appraisal, character, sheet = form.appraise(), form.bench.character, form.bench.sheet
    if not appraisal.xp or not xp_pool(sheet):
        return appraisal
    words = {"name": character.name, "xp": appraisal.xp, "left": xp_in_hand(sheet)}
    if not character.approved:
        problem = _("This costs %(xp)s XP, and %(name)s has none until the character is finished.")
    elif xp_in_hand(sheet) < appraisal.xp:
        problem = _("This costs %(xp)s XP, and %(name)s has %(left)s.")
    else:
        return appraisal
    return appraisal.model_copy(update={"problems": (*appraisal.problems, problem % words)})


def judge(bench: Bench, design: Design) -> Appraisal:
    return appraise(workshop_at(bench, design.workshop).form(bench, design.choices))


def progress_of(bench: Bench, design: Design) -> Progress:
    workshop = registry.offered(bench.play, bench.rules).get(design.workshop)
    if not workshop or not design.approved:
        return Progress()
    return workshop.progress(bench, design, list(design.events.filter(kind=Happening.DEED)))


def digest(appraisal: Appraisal) -> str:
    return hashlib.sha256(appraisal.model_dump_json().encode()).hexdigest()
