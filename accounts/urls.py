from allauth.account import views as allauth
from django.urls import include, path

urlpatterns = [
    path("accounts/", allauth.email, name="account"),
    path("accounts/", include("allauth.account.urls")),
]
