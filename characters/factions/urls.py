from django.urls import path

from characters.factions import views

urlpatterns = [
    path("campaigns/<slug:id>/factions/", views.listing, name="factions"),
    path("factions/<slug:id>/", views.page, name="faction"),
    path("factions/<slug:id>/change/", views.change, name="change_faction"),
    path("factions/<slug:id>/members/", views.members, name="faction_members"),
    path("factions/<slug:id>/notes/", views.write, name="faction_note"),
    path("factions/<slug:id>/remove/", views.remove, name="remove_faction"),
    path("factions/<slug:id>/restore/", views.restore, name="restore_faction"),
]
