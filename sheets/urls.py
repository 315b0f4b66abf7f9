from django.urls import path

from sheets.views import account, builder, home, playbooks, portraits, sheet

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", home.health, name="health"),
    path("about/", home.about, name="about"),
    path("playbooks/", playbooks.gallery, name="gallery"),
    path("playbooks/<slug:playbook_id>/", playbooks.read, name="playbook"),
    path("account/", account.account, name="account"),
    path("recover/<slug:secret>/", account.recover, name="recover"),
    path("characters/new/", builder.begin, name="begin"),
    path("characters/<character_id>/", sheet.sheet, name="sheet"),
    path("characters/<character_id>/print/", sheet.printable, name="print"),
    path("characters/<character_id>/portrait/", portraits.portrait, name="portrait"),
    path("characters/<character_id>/open/<slug:dialog>/", sheet.sheet, name="dialog"),
    path("characters/<character_id>/build/", builder.resume, name="resume"),
    path("characters/<character_id>/build/<slug:step_id>/", builder.step, name="step"),
]
