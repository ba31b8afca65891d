from django.urls import URLPattern, path

from exchange.spreadsheets.exports import urls as exports
from exchange.spreadsheets.uploads import views

app_name = "spreadsheets"
urlpatterns: list[URLPattern] = [
    *exports.urlpatterns,
    path("campaigns/<slug:id>/import/<slug:importer>/", views.upload, name="upload"),
    path("campaigns/<slug:id>/import/<slug:importer>/<slug:blank>.<slug:suffix>", views.template, name="template"),
    path("campaigns/<slug:id>/imports/<slug:upload>/", views.preview, name="preview"),
]
