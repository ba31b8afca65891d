"""Hooks for changes to a campaign. Unless noted, each runs under the campaign's lock."""

from collections.abc import Mapping
from typing import NamedTuple

from accounts.models import User
from campaigns.models import Campaign
from web.hooks import Hook

# Just before a membership ends, with the member and whoever ends it.
departing = Hook[[Campaign, User, User], None]()
# Just before a GM stops being one.
stepping_down = Hook[[Campaign, User], None]()


class Played(NamedTuple):
    id: str
    name: str
    label: str  # Its status, unless it is simply in play.


class Attendance(NamedTuple):
    held: int  # How many episodes there have been.
    by_user: Mapping[int, int]


# With no lock, and with the viewer. Returns the characters that they may know of, by player.
characters_sought = Hook[[Campaign, User], Mapping[int, list[Played]]]()
# With no lock, and only for GMs.
attendance_sought = Hook[[Campaign], Attendance]()
