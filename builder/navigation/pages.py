"""Every page and setting of a campaign. The tabs, the Settings page and the search are all drawn from these lists.

A template names its page to campaigns/head.html by its route.
"""

from django.utils.translation import gettext_lazy as _

from builder.navigation.page import GM, GROUP, MEMBER, Page, Section, feature, tool
from campaigns.experience import has_awards

OVERVIEW = (
    Page(
        "overview", _("Overview"), GROUP, _("The next game, and what waits for you."), _("home, start, to do, set-up")
    ),
    Page(
        "announcements",
        _("Announcements"),
        GROUP,
        _("News from the GMs, for everyone, a faction or those who are coming."),
        _("message all players, write to everyone, mail, email, broadcast, newsletter, notice"),
    ),
    Page(
        "world",
        _("World"),
        GROUP,
        _("Pages about the setting."),
        _("lore, wiki, history, places, background, handbook"),
    ),
)

CHARACTERS = (
    Page("campaign", _("Characters"), MEMBER, words=_("roster, list, sheets, points left")),
    Page(
        "review_queue",
        _("Review"),
        GM,
        _("Approve or return what players submit."),
        _("approve, return, queue, waiting"),
    ),
    Page("cast_portraits", _("Cast"), GROUP, _("Everyone’s portraits."), _("gallery, faces, party")),
    Page("factions", _("Factions"), GROUP, words=_("groups, guilds, teams, secret society")),
    Page(
        "print_jobs:print",
        _("Print"),
        GM,
        _("Sheets, badges, handouts and the check-in pack."),
        _("pdf, name tags, cards, blank sheet"),
    ),
    Page(
        "campaign_data",
        _("Import and export"),
        GM,
        _("Spreadsheets, character files and the whole campaign."),
        _("download, upload, backup, csv, excel, files"),
    ),
    Page("award", _("Award XP"), lambda c: c.viewed_by_gm and has_awards(c), words=_("give experience"), listed=False),
    Page("new_npc", _("New NPC"), GM, words=_("monster, creature, non-player character"), listed=False),
    Page("generator:npcs", _("Generate NPCs"), tool("generate"), words=_("random, extras, crowd"), listed=False),
    Page("who_has", _("Who has it?"), GM, _("The characters that hold an entry."), _("find skill"), listed=False),
    Page("coverage", _("Coverage"), GM, _("What nobody in the cast can do."), _("gaps, missing skills"), listed=False),
    Page("desk", _("Staff desk"), lambda c: c.viewed_by_staff, _("Look up any player’s sheet.")),
)

GAMES = (
    Page(
        "episodes:list",
        _("Episodes"),
        feature("episodes"),
        _("Dates, sign-ups, the door and check-out."),
        _(
            "schedule, calendar, sessions, events, attendance, waiting list, check-in, paid, cut-offs, cap, places, "
            "sign-up questions, allergies, emergency contact"
        ),
    ),
    Page(
        "season",
        _("Episodes"),
        lambda c: GM(c) and "episodes" not in c.features,
        _("Schedule a game and take sign-ups."),
        _("calendar, sessions, events, attendance, waiting list, door, check-in"),
    ),
    Page("downtime:queue", _("Between games"), feature("downtime"), words=_("downtime, actions, journals, events")),
    Page("goods:campaign", _("Money and items"), feature("goods"), words=_("shop, trades, purses, loot, pay day")),
    Page(
        "episodes:subscribe",
        _("Calendar feed"),
        feature("episodes"),
        _("Every episode in your own calendar."),
        _("ical, ics, subscribe, google calendar, outlook, dates"),
        listed=False,
    ),
    Page("checkout:bank", _("Banked XP"), lambda c: feature("episodes")(c) and has_awards(c)),
    Page("auctions:campaign", _("Auctions"), feature("auctions"), words=_("bids, draws")),
    Page("encounters:list", _("Encounters"), tool("encounters"), words=_("combat, fight, initiative, turn order")),
    Page("envelopes:desk", _("Envelopes"), tool("envelopes"), words=_("contingency, sealed, clues")),
    Page("workshops:designs", _("Designs"), tool("workshop"), words=_("workshop, crafting, inventions")),
)

RULES = (
    Page("campaigns:settings", _("Rules"), MEMBER, _("The rules in force, and their changes."), _("change log")),
    Page(
        "campaigns:entries",
        _("House rules"),
        lambda c: c.viewed_by_gm,
        _("Ban, reprice, hide or add an entry."),
        _("ban, forbid, hide, homebrew, custom skill, cost, price"),
    ),
    Page("campaign_kits", _("Kits"), GM, _("Starting points for players."), _("templates, archetypes, ready-made")),
    Page("campaign_how_it_works", _("How it works"), MEMBER, words=_("introduction, help, basics, dice")),
    Page("campaign_glossary", _("Glossary"), MEMBER, words=_("terms, words, meanings")),
)

PEOPLE = (
    Page(
        "campaigns:members",
        _("Members"),
        GROUP,
        _("Everyone in the campaign, and the invitation link."),
        _("invite, players, join, QR code, roles, staff, co-GM, remove, kick, leave, last visit"),
    ),
    Page(
        "inbox",
        _("Inbox"),
        GM,
        _("Messages between players and the GMs."),
        _("message a player, unanswered, chat, reply, notes"),
    ),
    Page(
        "casting",
        _("Who plays whom"),
        GM,
        _("Write characters and hand them to players."),
        _("casting, assign, claim links, transfer, pregenerated"),
    ),
)

# Each setting is under one of the Settings page's headings.
CAMPAIGN_SETTINGS = (
    Page(
        "campaigns:rename",
        _("Name and description"),
        GM,
        _("What players read on the Overview."),
        _("rename, title, about"),
    ),
    Page(
        "look",
        _("Logo, banner and colour"),
        GM,
        _("Your own look, on the site, on sheets and on badges."),
        _("picture, image, theme, branding, color, appearance"),
    ),
    Page("time_zone", _("Time zone"), GM, _("Where you play, for dates and cut-offs."), _("clock, timezone")),
    Page(
        "features",
        _("Features"),
        GM,
        _("Switch episodes, money and items, and more on or off."),
        _("enable, disable, downtime, auctions, shop"),
    ),
    Page("discord", _("Discord"), GM, _("Post announcements in a channel."), _("webhook, chat, server, integration")),
)

CHARACTER_SETTINGS = (
    Page(
        "questions",
        _("Character questions"),
        GM,
        _("What you ask of every character, beside the game’s own questions."),
        _("form, questionnaire, custom fields, story, backstory, answers, required, ties, relationships"),
    ),
    Page(
        "campaigns:settings",
        _("Points, limits and modules"),
        GM,
        _("Starting points, the game’s limits and its optional rules."),
        _("budget, maximum, options, magic"),
        anchor="rules",
    ),
    Page(
        "newcomer_terms",
        _("Starting XP"),
        GM,
        _("What a new character gets, and what a successor inherits."),
        _("experience, newcomers, catch up, death, retirement"),
    ),
    Page(
        "goods:starting_money",
        _("Starting money"),
        GM,
        _("The currency, what a new character has for gear, and incomes."),
        _("cash, gold, purse, salary"),
    ),
    Page(
        "default_sharing",
        _("Default sharing"),
        GM,
        _("What players see of each other’s approved characters."),
        _("privacy, private, visibility, public, summary, cast, who sees"),
    ),
)

DATA_SETTINGS = (
    Page("campaign_data", _("Export the campaign"), GM, _("One file with everything in it."), anchor="whole-campaign"),
    Page(
        "ending",
        _("Archive or delete"),
        GM,
        _("Make the campaign read-only, restore it, or remove it for good."),
        _("end, close, finish, pause, unarchive, reopen, erase"),
    ),
)

SETTINGS = (
    (_("The campaign"), CAMPAIGN_SETTINGS),
    (_("Making characters"), CHARACTER_SETTINGS),
    (_("Keeping and ending"), DATA_SETTINGS),
)

SECTIONS = (
    Section("overview", _("Overview"), OVERVIEW),
    Section("characters", _("Characters"), CHARACTERS),
    Section("games", _("Games"), GAMES),
    Section("rules", _("Rules"), RULES),
    Section("people", _("People"), PEOPLE),
    Section(
        "settings",
        _("Settings"),
        (Page("all_settings", _("Settings"), GM), *(page for _heading, pages in SETTINGS for page in pages)),
    ),
)
