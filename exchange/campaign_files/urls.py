from django.urls import URLPattern, path

from exchange.campaign_files import views

app_name = "campaign_files"
urlpatterns: list[URLPattern] = [
    path("campaigns/<slug:id>/data/whole/", views.download, name="download"),
    path("campaigns/<slug:id>/casting/moved/", views.people, name="people"),
    path("import-campaign/", views.upload, name="upload"),
    path("import-campaign/progress/", views.progress, name="progress"),
]
