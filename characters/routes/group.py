from django.urls import path

from characters.views import awarding, home, reviewing, roster, starting

urlpatterns = [
    path("", home.home, name="home"),
    path("characters/new/", starting.new_character, name="new_character"),
    path("campaigns/<slug:id>/", roster.campaign, name="campaign"),
    path("campaigns/<slug:id>/review/", reviewing.queue, name="review_queue"),
    path("campaigns/<slug:id>/award/", awarding.award, name="award"),
    path("revisions/<slug:id>/", reviewing.revision, name="revision"),
    path("revisions/<slug:id>/approve/", reviewing.approve, name="approve"),
    path("revisions/<slug:id>/return/", reviewing.send_back, name="return"),
]
