from django.urls import path

from characters.conversation import views

urlpatterns = [
    path("characters/<slug:id>/messages/", views.conversation, name="conversation"),
    path("messages/<slug:id>/", views.edit, name="message"),
    path("campaigns/<slug:id>/inbox/", views.inbox_page, name="inbox"),
]
