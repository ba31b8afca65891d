from django.urls import path

from rules.catalogue import reference, views

urlpatterns = [
    path("catalogue/", views.catalogue, name="catalogue"),
    path("catalogue/<slug:game>/", views.catalogue, name="catalogue_game"),
    path("catalogue/<slug:game>/gear/", views.gear, name="catalogue_gear"),
    path("catalogue/<slug:game>/rules/", reference.reference, name="rules_reference"),
    path("catalogue/<slug:game>/cheat-sheet/", reference.cheat_sheet, name="catalogue_cheat_sheet"),
    path("catalogue/<slug:game>/rulings/", views.rulings, name="catalogue_rulings"),
    path("catalogue/<slug:game>/entries/<slug:trait>/", views.entry, name="catalogue_entry"),
]
