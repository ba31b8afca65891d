"""What appears on another feature's page: every slot, with the functions that fill it in the order they are shown.

A slot's name starts with the page that has it. web/page_slots.py says how one works.
"""

from collections.abc import Callable

from builder.navigation import tabs
from characters import panels as characters
from characters.conversation import panels as conversation
from characters.kits import panels as kits
from characters.sheet.views import default_sharing
from exchange import panels as exchange
from exchange.ending import views as ending
from play import panels as play
from play.auctions import panels as auctions
from play.blackmail import panels as blackmail
from play.checkout import panels as checkout
from play.dice import panels as dice
from play.door import panels as door
from play.downtime import panels as downtime
from play.envelopes import panels as envelopes
from play.episodes import panels as episodes
from play.generator import panels as generator
from play.goods import panels as goods
from play.offline import panels as offline
from play.overview import panels as overview
from printing import panels as printing

SLOTS: dict[str, list[Callable[..., str]]] = {
    # The pages of accounts, rules and campaigns
    "account.panels": [play.time_zones, exchange.your_data],
    "catalogue.downloads": [exchange.catalogue_downloads],
    "guide.head": [tabs.campaign_head],
    "campaign_settings.panels": [goods.starting_money_card],
    "house_rules.downloads": [exchange.campaign_catalogue_downloads],
    "campaign_head.tabs": [tabs.campaign_tabs],
    "campaign_head.notices": [ending.campaign_notice, characters.upgrade_notice],
    "campaign_rules.top": [characters.solo_notice],
    # The pages of characters
    "character_head.notices": [ending.character_notice],
    "character_head.tabs": [play.play_tab],
    "home.panels": [overview.next_games, overview.recent_announcements],
    "overview.actions": [overview.announce_button],
    "overview.games": [overview.next_game],
    "overview.news": [overview.announcements],
    "overview.side": [overview.world],
    "roster.top": [episodes.next_episode],
    "desk.top": [door.desk_link],
    "new_npc.actions": [generator.npcs_link],
    "casting.notices": [exchange.moved_players_notice],
    "casting.row": [exchange.someone_else_box],
    "sheet.tools": [dice.roll_link],
    "sheet.below": [dice.sheet_roller],
    "sheet.foot": [goods.change_gear_link, offline.renew_copy],
    "sharing.notices": [default_sharing.plan_notice],
    "ledger.downloads": [exchange.ledger_downloads],
    "builder.waiting": [episodes.withdrawal_warning],
    "builder.fill": [generator.fill_link],
    "builder.shortcuts": [kits.save_link],
    "gear_step.foot": [goods.starting_money_link],
    "submit.notices": [episodes.cutoff_notice],
    "submit.obstacle": [episodes.past_cutoff],
    "submit.outcome": [default_sharing.check_step_line],
    "submit.fields": [default_sharing.check_step_field, downtime.cite_fields],
    "review_queue.row": [downtime.cited_briefly],
    "revision.rulings": [auctions.newcomer_absences],
    "revision.messages": [conversation.unanswered_messages],
    "revision.evidence": [downtime.cited_actions],
    # The pages of play
    "play_head.links": [play.character_links],
    "episode_card.actions": [door.card_link],
    "episode.panels": [door.episode_panel, checkout.episode_panel, downtime.episode_panel, blackmail.episode_panel],
    "character_episodes.panels": [blackmail.character_panel, checkout.character_panel],
    "live.panels": [envelopes.held_envelopes],
    "live.foot": [printing.cheat_sheet_link, offline.keep_copy, dice.roller],
    # The pages of printing
    "check.actions": [door.scanned_sheet],
}
