from django.urls import path

from characters.look import views

urlpatterns = [
    path("campaigns/<slug:id>/settings/look/", views.setting, name="look"),
    path("looks/<slug:tag>.jpg", views.picture, name="look_picture"),
]
