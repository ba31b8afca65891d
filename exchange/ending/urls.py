from django.urls import path

from exchange.ending import views

urlpatterns = [path("campaigns/<slug:id>/settings/ending/", views.ending, name="ending")]
