from django.urls import path

from builder.help import views

urlpatterns = [
    path("help/", views.help_page, name="help"),
    path("campaigns/<slug:id>/how-it-works/", views.how_it_works, name="campaign_how_it_works"),
    path("campaigns/<slug:id>/glossary/", views.glossary, name="campaign_glossary"),
]
