import json
import re


def send(person, file):
    body = file if isinstance(file, bytes) else json.dumps(file).encode()
    return person.script.post("/api/v1/imports", body, "application/octet-stream")


def imported(person, file):
    response = send(person, file)
    assert response.status_code == 200, response.json()
    return response.json()


def anonymous(sheet):
    """The sheet without its ids, which differ in a copy."""
    return json.loads(re.sub(r'"[0-9a-f]{34}"', '"id"', json.dumps(sheet)))
