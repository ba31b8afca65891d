from django.dispatch import Signal

# An `episode` was scheduled, cancelled or put back on (`restored`). Sent under the campaign's lock.
calendar_changed = Signal()
