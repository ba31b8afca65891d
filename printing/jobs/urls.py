from django.urls import path

from printing.jobs import views

app_name = "print_jobs"
urlpatterns = [
    path("campaigns/<slug:id>/print/", views.print_page, name="print"),
    path("campaigns/<slug:id>/print/jobs/<slug:job>/", views.page, name="job"),
    path("campaigns/<slug:id>/print/jobs/<slug:job>/print.pdf", views.download, name="download"),
    path("campaigns/<slug:id>/print/jobs/<slug:job>/again/", views.run_again, name="again"),
    path("campaigns/<slug:id>/print/jobs/<slug:job>/discard/", views.discard, name="discard"),
    path("check/<slug:code>/", views.check, name="check"),
]
