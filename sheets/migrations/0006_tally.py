from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("sheets", "0005_prep")]

    operations = [migrations.RenameModel("Failure", "Tally")]
