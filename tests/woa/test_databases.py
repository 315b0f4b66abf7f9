import pytest

from tests.support.server import PATIENCE, woa

ASK = """
from django.db import connection
cursor = connection.cursor()
cursor.execute("SHOW lock_timeout")
print(cursor.fetchone()[0], repr(connection.connection.info.options))
"""


@pytest.mark.parametrize(
    ("query", "expected"), [("", "7s ''"), ("?options=-clock_timeout%3D3s", "3s '-clock_timeout=3s'")]
)
def test_postgresql_gets_its_lock_timeout_with_no_options_that_a_pooler_would_refuse(
    cluster, tmp_path, query, expected
):
    settings = {"DATABASE_URL": cluster.url() + query, "WOA_LOCK_TIMEOUT": "7", "WOA_DATA_DIR": str(tmp_path)}
    shell = ("shell", "--no-imports", "--settings", "woa.settings", "--command", ASK)
    with woa(tmp_path, *shell, module="django", **settings) as process:
        assert process.communicate(timeout=PATIENCE)[0].strip() == expected
