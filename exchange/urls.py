from django.urls import include, path

from exchange import schemas, views
from exchange.text_sheet import views as plain_views

urlpatterns = [
    path("campaigns/<slug:id>/data/", views.campaign_data, name="campaign_data"),
    path("characters/<slug:id>/text/", plain_views.page, name="sheet_text"),
    path("s/<slug:token>/text/", plain_views.shared_page, name="shared_text"),
    path("schemas/<slug:name>.json", schemas.served, name="schema"),
    path("", include("exchange.character_files.urls")),
    path("", include("exchange.campaign_files.urls")),
    path("", include("exchange.spreadsheets.uploads.urls")),
    path("", include("exchange.account_data.urls")),
]
