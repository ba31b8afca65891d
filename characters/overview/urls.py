from django.urls import path

from characters.overview import views

urlpatterns = [
    path("", views.home, name="home"),
    path("campaigns/<slug:id>/overview/", views.overview, name="overview"),
]
