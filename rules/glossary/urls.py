from django.urls import path

from rules.glossary import views

urlpatterns = [
    path("catalogue/<slug:game>/how-it-works/", views.how_it_works, name="catalogue_how_it_works"),
    path("catalogue/<slug:game>/glossary/", views.glossary, name="catalogue_glossary"),
]
