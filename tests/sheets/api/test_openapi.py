import json
import re
from functools import reduce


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
