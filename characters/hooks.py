"""Hooks for changes to a character. Unless noted, each runs under its lock, in the transaction, and may refuse."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.http import QueryDict

from accounts.models import User
from campaigns.models import Campaign
from characters.models import Character, Revision
from characters.overview.tasks import Scope, SetUpStep, Task
from rules.engine import Rules, Sheet
from rules.engine.play_schemas.money import StartingMoney
from rules.engine.table.starting_gear import Budget
from web.hooks import Hook

# With the draft's new sheet, before the character's row is written.
drafted = Hook[[Character, Sheet], None]()
submitted = Hook[[Revision], None]()
# After `submitted`, with the fields that were posted.
submit_form_sent = Hook[[Revision, QueryDict], None]()
# The former revision, and the one that takes its place.
priced_again = Hook[[Revision, Revision], None]()
# With the ids of characters whose first submission waits, and no lock. Returns, by id, sentences for GMs only that
# need a ruling. A receiver's queries must not grow with the characters.
rulings_sought = Hook[[Campaign, Sequence[str]], Mapping[str, list[str]]]()
# With no lock. Returns the starting money that a GM has set, if one has.
starting_money_sought = Hook[[Campaign], StartingMoney | None]()
# With the original's campaign, and the private one that its copy is about to be made in.
copied_alone = Hook[[Campaign, Campaign], None]()
# Just before `first_approved`, if the revision has gear. With the GM who approved it.
gear_approved = Hook[[Character, User, Budget], None]()
# With the GM who approved it.
first_approved = Hook[[Character, User], None]()
# Last in the first approval of an import, with the GM and the id of the revision's rules.
claims_approved = Hook[[Character, User, str], None]()

# By link or by casting, with the new owner and the name of the player it was written for.
claimed = Hook[[Character, User, str], None]()


class Stake(NamedTuple):
    """What the player has through this character, and would lose to a different one."""

    words: str
    sensitive: bool  # A likeness of names is not enough to give it to an account.


# Before a GM changes its player.
stakes_sought = Hook[[Character], Stake | None]()
# After its player has changed. With the former one's account id or name, or "" for none, and whether the new owner is
# that same person, who now has an account.
passed_on = Hook[[Character, int | str, bool], None]()
# After it is retired, declared dead, put on hiatus or archived.
left_play = Hook[[Character], None]()
# With the former spelling of its player's name.
respelled = Hook[[Character, str], None]()

# With the step's position. The preview page calls it too, with no lock, so it must write nothing.
# Returns a sentence that tells the GM what else will be undone, or "".
reversal_proposed = Hook[[Character, int], str]()
# With the step's position, the GM and the reason.
step_reversed = Hook[[Character, int, User, str], None]()
# Sets whatever the character's row copies from a higher app's records. The caller saves.
rebuilding = Hook[[Character], None]()

# Under the locks of the campaign and its cast, just before they take corrected words. With each changed ruleset's
# new hash by its old one, and the rules that the words come from.
rewording = Hook[[Campaign, Sequence[Character], Mapping[str, str], Sequence[Rules]], None]()

# For the Overview and the home page, with no lock. A receiver's queries must not grow with the campaigns in scope.
tasks_sought = Hook[[Scope], Iterable[Task]]()
set_up_sought = Hook[[Campaign], list[SetUpStep]]()
