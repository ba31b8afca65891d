from django.dispatch import Signal

# Sent with `campaign`, `user` and `by`, under the campaign's lock, just before the membership ends.
departing = Signal()
