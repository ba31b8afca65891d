from django.urls import path

from play.encounters.views import one_round, setup, tracker

app_name = "encounters"
urlpatterns = [
    path("campaigns/<slug:id>/encounters/", setup.listing, name="list"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/", tracker.tracker, name="tracker"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/add/", setup.add, name="add"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/name/", setup.rename, name="rename"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/one-round/", one_round.one_round, name="one_round"),
]
