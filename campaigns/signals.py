from django.dispatch import Signal

# Sent with `campaign` and `user`, under the campaign's lock, just before the membership ends.
departing = Signal()
