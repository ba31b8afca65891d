from django.urls import path

from play.encounters.views import setting_up, settling, tracking

app_name = "encounters"
urlpatterns = [
    path("campaigns/<slug:id>/encounters/", setting_up.listing, name="list"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/", tracking.tracker, name="tracker"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/add/", setting_up.add, name="add"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/name/", setting_up.rename, name="rename"),
    path("campaigns/<slug:id>/encounters/<slug:encounter>/one-round/", settling.one_round, name="one_round"),
]
