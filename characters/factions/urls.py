from django.urls import path

from characters.cast.views import loans
from characters.factions import views
from characters.notes import views as notes
from characters.roster.views import staff_desk

urlpatterns = [
    path("campaigns/<slug:id>/desk/", staff_desk.desk, name="desk"),
    path("campaigns/<slug:id>/factions/", views.listing, name="factions"),
    path("factions/<slug:id>/", views.page, name="faction"),
    path("factions/<slug:id>/change/", views.change, name="change_faction"),
    path("factions/<slug:id>/members/", views.members, name="faction_members"),
    path("factions/<slug:id>/notes/", views.write, name="faction_note"),
    path("factions/<slug:id>/remove/", views.remove, name="remove_faction"),
    path("factions/<slug:id>/restore/", views.restore, name="restore_faction"),
    path("characters/<slug:id>/notes/", notes.page, name="notes"),
    path("notes/<slug:id>/", notes.edit, name="note"),
    path("notes/<slug:id>/delete/", notes.delete, name="delete_note"),
    path("characters/<slug:id>/lend/", loans.lend, name="lend"),
    path("characters/<slug:id>/take-back/", loans.take_back, name="take_back"),
]
