"""The demo's announcement, and its pages about the setting."""

from django.utils.translation import gettext as _

from accounts.models import User
from campaigns.models import Campaign
from play.announcements import services as announcements
from play.world import services as world
from play.world.models import Audience


def stock(campaign: Campaign, gm: User) -> None:
    welcome = _("Read **World** before your first game, and ask us anything that your character would know.")
    announcements.send(campaign, gm, announcements.Wording(_("Welcome to the season"), welcome), pinned=True)
    town = _(
        "A river town that has done well out of not asking questions.\n\n"
        "# Places\n\n"
        "| Place | Known for |\n|---|---|\n"
        "| The Old Corn Exchange | Suppers, auctions and quarrels |\n"
        "| The Ferry Stairs | News from downriver |\n\n"
        "# Customs\n\n"
        "- A debt is settled before the first frost.\n"
        "- Nobody draws a weapon at table.\n\n"
        "# Rumours\n\n"
        "Some say that [[Under the Exchange|the cellars]] go further than the plans show."
    )
    cellars = _("The cellars run to the river. Keep this from the players until they have searched [[The town]].")
    world.create(campaign, gm, world.Content(_("The town"), town, Audience.EVERYONE))
    world.create(campaign, gm, world.Content(_("Under the Exchange"), cellars, Audience.GMS))
