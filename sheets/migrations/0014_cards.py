from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from rules.cards import draft_card, published_card


def write_cards(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    for model, source, card_of in (
        ("Homebrew", "draft", draft_card),
        ("Revision", "document", published_card),
    ):
        rows = apps.get_model("sheets", model).objects.using(editor.connection.alias)
        for row_id in list(rows.values_list("id", flat=True)):
            row = rows.filter(id=row_id)
            row.update(card=card_of(row.values_list(source, flat=True).get()))


class Migration(migrations.Migration):
    dependencies = [("sheets", "0013_dormant")]

    operations = [
        migrations.AddField(model_name="homebrew", name="card", field=models.JSONField(default=dict)),
        migrations.AddField(model_name="revision", name="card", field=models.JSONField(default=dict)),
        migrations.RunPython(write_cards, migrations.RunPython.noop),
    ]
