from django.urls import path

from characters.notes import views

urlpatterns = [
    path("characters/<slug:id>/notes/", views.page, name="notes"),
    path("notes/<slug:id>/", views.edit, name="note"),
    path("notes/<slug:id>/delete/", views.delete, name="delete_note"),
]
