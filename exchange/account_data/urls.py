from django.urls import path

from exchange.account_data import views

app_name = "account_data"
urlpatterns = [
    path("accounts/download/", views.download, name="download"),
    path("accounts/delete/", views.delete, name="delete"),
]
