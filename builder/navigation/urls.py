from django.urls import path

from builder.navigation import views

urlpatterns = [
    path("campaigns/<slug:id>/settings/all/", views.settings, name="all_settings"),
    path("campaigns/<slug:id>/search/", views.find, name="search"),
]
