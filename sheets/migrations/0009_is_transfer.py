from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sheets", "0008_scores_and_stash")]

    operations = [migrations.RenameField(model_name="change", old_name="exact", new_name="is_transfer")]
