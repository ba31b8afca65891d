from django.urls import path

from rules.catalogue import views

urlpatterns = [
    path("catalogue/", views.catalogue, name="catalogue"),
    path("catalogue/<slug:game>/", views.catalogue, name="catalogue_game"),
    path("catalogue/<slug:game>/gear/", views.gear, name="catalogue_gear"),
    path("catalogue/<slug:game>/rulings/", views.rulings, name="catalogue_rulings"),
    path("catalogue/<slug:game>/entries/<slug:trait>/", views.entry, name="catalogue_entry"),
]
