from django.urls import include, path

from play import views

urlpatterns = [
    path("campaigns/<slug:id>/season/", views.season, name="season"),
    path("campaigns/<slug:id>/features/", views.features, name="features"),
    path("campaigns/<slug:id>/settings/time-zone/", views.time_zone, name="time_zone"),
    path("campaigns/<slug:id>/table/", views.table, name="table"),
    path("characters/<slug:id>/play/", views.play, name="play"),
    path("", include("play.episodes.urls")),
    path("", include("play.door.urls")),
    path("", include("play.checkout.urls")),
    path("", include("play.goods.urls")),
    path("", include("play.downtime.urls")),
    path("", include("play.blackmail.urls")),
    path("", include("play.auctions.urls")),
    path("", include("play.planner.urls")),
    path("", include("play.generator.urls")),
    path("", include("play.dice.urls")),
    path("", include("play.live.urls")),
    path("", include("play.offline.urls")),
    path("", include("play.encounters.urls")),
    path("", include("play.envelopes.urls")),
    path("", include("play.workshops.urls")),
    path("", include("play.announcements.urls")),
    path("", include("play.world.urls")),
]
