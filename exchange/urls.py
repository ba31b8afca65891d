from django.urls import include, path

from exchange import schemas, views
from exchange.text_sheet.views import page, shared_page

urlpatterns = [
    path("campaigns/<slug:id>/data/", views.campaign_data, name="campaign_data"),
    path("characters/<slug:id>/text/", page, name="sheet_text"),
    path("s/<slug:token>/text/", shared_page, name="shared_text"),
    path("schemas/<slug:name>.json", schemas.served, name="schema"),
    path("", include("exchange.character_files.urls")),
    path("", include("exchange.campaign_files.urls")),
    path("", include("exchange.spreadsheets.urls")),
    path("", include("exchange.account_data.urls")),
    path("", include("exchange.ending.urls")),
]
