from django.dispatch import Signal

# Sent with `campaign`, `user` and `by`, under the campaign's lock, just before the membership ends.
departing = Signal()
# Sent with `campaign` and `user`, under the campaign's lock, just before a GM stops being one.
stepping_down = Signal()
# Sent under the locks of the `campaign` and its `cast`, just before they take the words of the `sources`.
# `moves` gives each changed ruleset's new hash.
rewording = Signal()
