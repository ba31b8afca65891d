from django.urls import path

from characters.views import desk, factions, lending, notes

urlpatterns = [
    path("campaigns/<slug:id>/desk/", desk.desk, name="desk"),
    path("campaigns/<slug:id>/factions/", factions.listing, name="factions"),
    path("factions/<slug:id>/", factions.page, name="faction"),
    path("factions/<slug:id>/change/", factions.change, name="change_faction"),
    path("factions/<slug:id>/members/", factions.members, name="faction_members"),
    path("factions/<slug:id>/notes/", factions.write, name="faction_note"),
    path("factions/<slug:id>/remove/", factions.remove, name="remove_faction"),
    path("factions/<slug:id>/restore/", factions.restore, name="restore_faction"),
    path("characters/<slug:id>/notes/", notes.page, name="notes"),
    path("notes/<slug:id>/", notes.edit, name="note"),
    path("notes/<slug:id>/delete/", notes.delete, name="delete_note"),
    path("characters/<slug:id>/lend/", lending.lend, name="lend"),
    path("characters/<slug:id>/take-back/", lending.take_back, name="take_back"),
]
