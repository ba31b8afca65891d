"""Hooks for changes to a campaign. Each runs under the campaign's lock."""

from accounts.models import User
from campaigns.models import Campaign
from web.hooks import Hook

# Just before a membership ends, with the member and whoever ends it.
departing = Hook[[Campaign, User, User], None]()
# Just before a GM stops being one.
stepping_down = Hook[[Campaign, User], None]()
