"""The JSON API."""

from ninja import NinjaAPI

from sheets.api import campaigns, characters, content, files, guests, play, prep, printing, toolkit
from sheets.api.support import Bearer

api = NinjaAPI(title="Worlds of Adventure", version="1", urls_namespace="api", auth=Bearer())
# Refusals are worded in one place, the middleware, for pages and the API alike.
api._exception_handlers.clear()
for module in (guests, content, characters, play, campaigns, files, prep, printing, toolkit):
    api.add_router("", module.router)
