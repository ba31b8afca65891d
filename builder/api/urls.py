from django.urls import path
from django.views.generic import RedirectView

from builder.api.reference import reference
from builder.api.root import api

urlpatterns = [
    path("api/v1/", RedirectView.as_view(pattern_name="api_docs"), name="api_home"),
    path("api/v1/docs", reference, name="api_docs"),
    path("api/v1/", api.urls),
]
