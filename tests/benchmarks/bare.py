"""The `woa` command, with one more address: a bare Django view under Django's stock middleware alone."""

import sys

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse
from django.template import engines
from django.test import override_settings
from django.urls import path

from woa import cli, wsgi

STOCK = {
    "MIDDLEWARE": [
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    "SESSION_ENGINE": "django.contrib.sessions.backends.db",
}
PAGE = engines["django"].from_string("<p>{{ user.id }} has {{ count }} characters.</p>")


def view(request):
    return HttpResponse(PAGE.render({"user": request.user, "count": request.user.characters.count()}))


urlpatterns = [path("bare/", view)]


class Bare(WSGIHandler):
    def get_response(self, request):
        request.urlconf = __name__
        return super().get_response(request)


def with_bare_view(site):
    with override_settings(**STOCK):
        bare = Bare()
    return lambda environ, start: (bare if environ["PATH_INFO"] == "/bare/" else site)(environ, start)


if __name__ == "__main__":
    wsgi.application = with_bare_view(wsgi.application)
    sys.exit(cli.main())
