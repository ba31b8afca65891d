from play.goods.models import Item
from web.hooks import Hook

# The old item and the new. Runs inside the edit's transaction, once the new one has taken its place everywhere.
item_replaced = Hook[[Item, Item], None]()
