from django.dispatch import Signal

# An episode of the `campaign` was scheduled, edited, cancelled, put back on or reopened. Sent under its lock.
calendar_changed = Signal()
