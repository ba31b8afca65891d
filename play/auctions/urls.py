from django.urls import path

from play.auctions.views import floor, lists, rostrum

app_name = "auctions"
urlpatterns = [
    path("campaigns/<slug:id>/auctions/", lists.in_campaign, name="campaign"),
    path("campaigns/<slug:id>/auctions/new/", rostrum.new, name="new"),
    path("characters/<slug:id>/auctions/", lists.of_character, name="character"),
    path("auctions/<slug:id>/", floor.auction, name="auction"),
    path("auctions/<slug:id>/live/", floor.live, name="live"),
    path("auctions/<slug:id>/bid/", floor.bid, name="bid"),
    path("auctions/<slug:id>/draw/", floor.draw, name="draw"),
    path("auctions/<slug:id>/terms/", rostrum.terms, name="terms"),
    path("auctions/<slug:id>/prize/", rostrum.prize, name="prize"),
    path("auctions/<slug:id>/admit/", rostrum.admit, name="admit"),
    path("auctions/<slug:id>/run/", rostrum.run, name="run"),
]
