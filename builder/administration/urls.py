from django.urls import path

from builder.administration import views

app_name = "site"
urlpatterns = [
    path("site/", views.accounts, name="accounts"),
    path("site/accounts/<int:id>/", views.account, name="account"),
    path("site/sign-up/", views.sign_up, name="sign_up"),
    path("site/mail/", views.mail, name="mail"),
    path("site/backups/", views.backups, name="backups"),
    path("site/setup/<slug:token>/", views.setup, name="setup"),
]
