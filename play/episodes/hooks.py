from campaigns.models import Campaign
from play.episodes.models import Episode
from web.hooks import Hook

# An episode was scheduled, edited, cancelled, put back on or reopened. Runs under the campaign's lock.
calendar_changed = Hook[[Campaign], None]()
# Returns the ids of the characters who have sent actions for the episode.
action_senders = Hook[[Episode], set[str]]()
