from django.urls import path

from characters.roster.views import overview

urlpatterns = [
    path("campaigns/<slug:id>/portraits/", overview.portraits, name="cast_portraits"),
    path("campaigns/<slug:id>/who-has/", overview.who_has, name="who_has"),
    path("campaigns/<slug:id>/coverage/", overview.coverage, name="coverage"),
]
