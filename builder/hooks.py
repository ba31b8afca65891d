"""Connects every hook. Receivers run in the order given, which sets the order of locks and refusals."""

from campaigns import hooks as campaigns
from characters import hooks as characters
from characters.cast import departures
from characters.roster import players
from characters.rule_changes.wording_updates import follow_packs
from characters.sheet import default_sharing
from exchange.campaign_files import handovers
from exchange.character_files import approval
from play import attendance
from play.auctions import absences, funds, rulings
from play.checkout import effects, payments, xp_bank
from play.door import hooks as door
from play.downtime import calendar_changes, citations, results
from play.encounters.wording_updates import reword_creatures
from play.envelopes import services as envelopes
from play.episodes import cutoffs
from play.episodes import hooks as episodes
from play.episodes.sign_ups import departures as sign_ups
from play.goods import hooks as goods
from play.goods import income, movements, starting_gear
from play.overview import tasks
from play.workshops import products
from play.workshops import services as workshops
from printing.stamps.last_sheets import last_sheets
from printing.stamps.wording_updates import keep_current
from rules import hooks as rules


def connect() -> None:
    rules.installed.connect(follow_packs)

    campaigns.departing.connect(departures.hand_over, sign_ups.forget_answers)
    campaigns.stepping_down.connect(departures.shut_out)
    campaigns.characters_sought.connect(players.characters_by_player)
    campaigns.attendance_sought.connect(attendance.attendance_in)

    characters.drafted.connect(funds.refuse_spending_bids)
    characters.submitted.connect(cutoffs.refuse_late_advance, default_sharing.hold_as_told)
    characters.submit_form_sent.connect(citations.cite_ticked, default_sharing.take_choice)
    characters.priced_again.connect(citations.carry_over)
    characters.rulings_sought.connect(absences.to_rule_on)
    characters.starting_money_sought.connect(starting_gear.money_set_for)
    characters.copied_alone.connect(starting_gear.pass_on_money)
    characters.gear_approved.connect(starting_gear.deliver)
    characters.first_approved.connect(
        income.pay_first_purse, absences.refuse_approval, rulings.deal_what_waited, default_sharing.take_effect
    )
    characters.claims_approved.connect(approval.accept)
    characters.claimed.connect(handovers.hand_back, default_sharing.follow_new_player)
    characters.stakes_sought.connect(sign_ups.at_stake)
    characters.passed_on.connect(sign_ups.change_hands)
    characters.left_play.connect(sign_ups.leave_play)
    characters.respelled.connect(handovers.respell)
    characters.reversal_proposed.connect(xp_bank.announce_return, workshops.preview_reversal)
    characters.step_reversed.connect(xp_bank.return_gift, workshops.reverse)
    characters.rebuilding.connect(effects.rebuild, movements.rebuild, funds.rebuild)
    characters.tasks_sought.connect(tasks.all_of)
    characters.set_up_sought.connect(tasks.set_up_steps)
    characters.rewording.connect(keep_current, reword_creatures)

    door.last_sheets_sought.connect(last_sheets)
    episodes.calendar_changed.connect(calendar_changes.follow_calendar)
    episodes.action_senders.connect(results.senders)
    goods.item_replaced.connect(payments.follow_item, envelopes.follow_item, products.follow_item)
