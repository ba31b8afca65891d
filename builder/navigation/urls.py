from django.urls import path

from builder.navigation import views

urlpatterns = [
    path("campaigns/<slug:id>/settings/all/", views.settings, name="all_settings"),
]
