from django.dispatch import Signal

# Sent once a game has been installed, or installed again.
installed = Signal()
