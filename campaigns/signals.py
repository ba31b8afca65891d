from django.dispatch import Signal

# Sent with `campaign` and `user`, inside the transaction in which a member leaves or is removed.
member_left = Signal()
