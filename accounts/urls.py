from allauth.account import views as allauth
from django.urls import path, re_path

from accounts.throttles import MINUTES, Limit, posts_by_network
from accounts.views import account, tokens

# A whole convention may share one address, so these leave room for 200 players at once.
SIGN_UPS = Limit("sign-ups", 600, 10 * MINUTES)
RESET_REQUESTS = Limit("reset-requests", 200, 10 * MINUTES)
NEW_PASSWORDS = Limit("new-passwords", 400, 10 * MINUTES)

# Only the allauth pages that the site uses. None of them sends mail.
urlpatterns = [
    path("account/", account.account, name="account"),
    path("account/confirm/", account.send_confirmation, name="send_confirmation"),
    path("account/confirm/<str:token>/", account.confirm_email, name="confirm_email"),
    path("account/tokens/", tokens.new_token, name="new_token"),
    path("account/tokens/<slug:id>/revoke/", tokens.revoke_token, name="revoke_token"),
    path("notifications/", account.notifications, name="notifications"),
    path("notifications/read/", account.read_notifications, name="read_notifications"),
    path("accounts/signup/", posts_by_network(SIGN_UPS, account.SignUp.as_view()), name="account_signup"),
    path("accounts/login/", account.SignIn.as_view(), name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/change/", account.ChangePassword.as_view(), name="account_change_password"),
    path("accounts/password/set/", account.SetPassword.as_view(), name="account_set_password"),
    path(
        "accounts/password/reset/",
        posts_by_network(RESET_REQUESTS, account.reset_password),
        name="account_reset_password",
    ),
    path("accounts/password/reset/done/", account.reset_password_done, name="account_reset_password_done"),
    path(
        "accounts/password/reset/key/done/",
        allauth.password_reset_from_key_done,
        name="account_reset_password_from_key_done",
    ),
    re_path(
        r"^accounts/password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        posts_by_network(NEW_PASSWORDS, account.NewPassword.as_view()),
        name="account_reset_password_from_key",
    ),
]
