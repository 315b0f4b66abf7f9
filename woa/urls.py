from django.urls import include, path

from sheets.api import api

urlpatterns = [path("api/v1/", api.urls), path("", include("sheets.urls"))]

handler400 = "sheets.views.errors.bad_request"
handler404 = "sheets.views.errors.not_found"
handler500 = "sheets.views.errors.server_error"
