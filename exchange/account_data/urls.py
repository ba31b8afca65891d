from django.urls import path

from exchange.account_data import views

app_name = "leaving"
urlpatterns = [
    path("accounts/download/", views.download, name="download"),
    path("accounts/delete/", views.delete, name="delete"),
]
