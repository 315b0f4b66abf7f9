"""Bonds and logs keep the names that they show for characters who are in another campaign, or in none."""

from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, OuterRef, Subquery


def keep_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    def rows(model: str) -> Any:
        return apps.get_model("sheets", model).objects.using(schema_editor.connection.alias)

    def name_of(field: str) -> Subquery:
        return Subquery(rows("Character").filter(id=OuterRef(field)).values("name"))

    rows("Bond").exclude(target=None).exclude(target__name="").update(with_name=name_of("target_id"))
    in_a_log = rows("Change").exclude(campaign=None)
    still_there = in_a_log.filter(character__campaign=F("campaign"))
    in_a_log.exclude(id__in=still_there.values("id")).update(left_as=name_of("character_id"))


class Migration(migrations.Migration):
    dependencies = [("sheets", "0010_returning_players")]

    operations = [migrations.RunPython(keep_names, migrations.RunPython.noop)]
