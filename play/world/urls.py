from django.urls import path

from play.world import views

urlpatterns = [
    path("campaigns/<slug:id>/world/", views.world, name="world"),
    path("campaigns/<slug:id>/world/new/", views.write, name="new_world_page"),
    path("campaigns/<slug:id>/world/<slug:page>/", views.read, name="world_page"),
    path("campaigns/<slug:id>/world/<slug:page>/edit/", views.write, name="edit_world_page"),
]
