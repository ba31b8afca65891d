from django.urls import path

from exchange.character_files import views

urlpatterns = [
    path("import/", views.upload, name="import_character"),
    path("characters/<slug:id>/export/", views.download, name="export_character"),
]
