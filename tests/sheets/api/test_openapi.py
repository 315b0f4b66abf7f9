import json
import pkgutil
import re
from functools import reduce

from sheets import campaigns, characters
from sheets.campaigns.commands import CAMPAIGN_COMMANDS
from sheets.characters.commands import COMMANDS
from tests.support.server import CHECKOUT


def test_every_reference_in_the_schema_leads_somewhere(client):
    schema = client.get("/api/v1/openapi.json").json()
    references = set(re.findall(r'"\$ref": "#/([^"]+)"', json.dumps(schema)))
    found = {
        each: reduce(lambda node, key: node.get(key, {}), each.split("/"), schema) for each in references
    }
    assert found and [each for each, target in found.items() if not target] == []


def test_the_docs_page_names_no_other_host(client):
    page = client.get("/api/v1/docs").text
    assert "swagger-ui" in page and "//" not in page


def test_the_manual_names_every_command():
    manual = (CHECKOUT / "docs/api.md").read_text("utf-8")
    assert [name for name in (*COMMANDS, *CAMPAIGN_COMMANDS) if f"`{name}`" not in manual] == []


def test_every_module_of_commands_is_registered():
    for package in (characters.commands, campaigns.commands):
        modules = {each.name for each in pkgutil.iter_modules(package.__path__)}
        assert modules - {"base"} <= set(package.__all__)
