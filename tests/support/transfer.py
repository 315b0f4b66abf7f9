"""Imports files through the API."""

import json
import re


def send(visitor, file):
    body = file if isinstance(file, bytes) else json.dumps(file).encode()
    return visitor.script.post("/api/v1/imports", body, "application/octet-stream")


def imported(visitor, file):
    response = send(visitor, file)
    assert response.status_code == 200, response.json()
    return response.json()


def anonymous(sheet):
    """The sheet without its ids, which differ in a copy."""
    return json.loads(re.sub(r'"[0-9a-f]{34}"', '"id"', json.dumps(sheet)))
