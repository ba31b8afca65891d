from django.urls import path

from exchange.spreadsheets.exports import views as exports
from exchange.spreadsheets.uploads import views

app_name = "spreadsheets"
urlpatterns = [
    path("campaigns/<slug:id>/roster.<slug:ending>", exports.campaign_roster, name="roster"),
    path("campaigns/<slug:id>/ledger.<slug:ending>", exports.campaign_ledger, name="campaign_ledger"),
    path("campaigns/<slug:id>/catalogue.<slug:ending>", exports.campaign_catalogue, name="campaign_catalogue"),
    path("characters/<slug:id>/ledger.<slug:ending>", exports.character_ledger, name="character_ledger"),
    path("episodes/<slug:id>/sign-ups.<slug:ending>", exports.episode_sign_ups, name="sign_ups"),
    path("catalogue/<slug:game>/entries.<slug:ending>", exports.public_catalogue, name="public_catalogue"),
    path("campaigns/<slug:id>/import/<slug:importer>/", views.upload, name="upload"),
    path("campaigns/<slug:id>/import/<slug:importer>/<slug:blank>.<slug:suffix>", views.template, name="template"),
    path("campaigns/<slug:id>/imports/<slug:upload>/", views.preview, name="preview"),
]
