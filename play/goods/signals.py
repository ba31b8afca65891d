from django.dispatch import Signal

# Sent inside the edit's transaction, once the `new` item has taken the place of the `old` one everywhere.
item_replaced = Signal()
