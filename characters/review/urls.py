from django.urls import path

from characters.create.views import new
from characters.ledger.views import award
from characters.review.views import queue
from characters.roster.views import campaign, home

urlpatterns = [
    path("", home.home, name="home"),
    path("characters/new/", new.new_character, name="new_character"),
    path("campaigns/<slug:id>/", campaign.campaign, name="campaign"),
    path("campaigns/<slug:id>/review/", queue.queue, name="review_queue"),
    path("campaigns/<slug:id>/award/", award.award, name="award"),
    path("revisions/<slug:id>/", queue.revision, name="revision"),
    path("revisions/<slug:id>/approve/", queue.approve, name="approve"),
    path("revisions/<slug:id>/return/", queue.send_back, name="return"),
]
