from django.urls import path

from play.auctions.views import bidder, gm, lists

app_name = "auctions"
urlpatterns = [
    path("campaigns/<slug:id>/auctions/", lists.in_campaign, name="campaign"),
    path("campaigns/<slug:id>/auctions/new/", gm.new, name="new"),
    path("characters/<slug:id>/auctions/", lists.of_character, name="character"),
    path("auctions/<slug:id>/", bidder.auction, name="auction"),
    path("auctions/<slug:id>/live/", bidder.live, name="live"),
    path("auctions/<slug:id>/bid/", bidder.bid, name="bid"),
    path("auctions/<slug:id>/draw/", bidder.draw, name="draw"),
    path("auctions/<slug:id>/terms/", gm.terms, name="terms"),
    path("auctions/<slug:id>/prize/", gm.prize, name="prize"),
    path("auctions/<slug:id>/admit/", gm.admit, name="admit"),
    path("auctions/<slug:id>/run/", gm.run, name="run"),
]
