from django.urls import path

from exchange.spreadsheets.exports import views

urlpatterns = [
    path("campaigns/<slug:id>/roster.<slug:ending>", views.campaign_roster, name="roster"),
    path("campaigns/<slug:id>/ledger.<slug:ending>", views.campaign_ledger, name="campaign_ledger"),
    path("campaigns/<slug:id>/catalogue.<slug:ending>", views.campaign_catalogue, name="campaign_catalogue"),
    path("characters/<slug:id>/ledger.<slug:ending>", views.character_ledger, name="character_ledger"),
    path("catalogue/<slug:game>/entries.<slug:ending>", views.public_catalogue, name="public_catalogue"),
]
