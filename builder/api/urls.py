from django.contrib.auth.decorators import login_not_required
from django.urls import path
from django.views.generic import RedirectView

from builder.api.reference import reference
from builder.api.root import api

ROUTES = api.urls
for view in filter(None, (route.callback for route in ROUTES[0])):
    login_not_required(view)  # The API asks for a token instead.

urlpatterns = [
    path("api/v1/", login_not_required(RedirectView.as_view(pattern_name="api_docs")), name="api_home"),
    path("api/v1/docs", reference, name="api_docs"),
    path("api/v1/", ROUTES),
]
