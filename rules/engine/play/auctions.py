from rules.engine.fields import Id, Ids, Label, Model


class Auctions(Model):
    pool: Id  # Bids are paid from it, unless the GM names another.
    pool_assumed: bool = False
    prizes: Ids  # The kinds of entry that can be won, lost or drawn.
    bowl: Label = "Draw"  # What the game calls a blind draw.
