from play.auctions.models import Auction, Kind, Stage


def plant(table, joan, secret):
    """Her game has no auctions, so the rows are written directly."""
    auction = Auction.objects.create(
        campaign=table.campaign, host=table.gm, kind=Kind.SILENT, name="Lot 1", pool="stat", stage=Stage.OPEN
    )
    auction.prizes.create(pick={"trait": "dark-secret", "subject": secret}, label=f"Dark Secret: {secret}")
    entrant = auction.entrants.create(character=joan)
    entrant.outcomes.create(prized=True, lot={"id": "lot", "label": secret}, prize=secret)
    return {"auctions": {"id": auction.id}}
