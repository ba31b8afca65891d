from django.urls import path

from play.blackmail import views

app_name = "blackmail"
urlpatterns = [
    path("episodes/<slug:id>/blackmail/", views.draws, name="draws"),
    path("campaigns/<slug:id>/blackmail/", views.record, name="record"),
]
