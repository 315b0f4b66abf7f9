import pytest

OGRE = {"organisation": "group", "size": "large", "defence": "leather"}


def work_out(client, body, game="woa"):
    return client.post(f"/api/v1/games/{game}/monster-stats", body, "application/json")


def test_anyone_can_read_the_tables(client, db):
    names = client.get("/api/v1/games/woa/tables").json()[0]
    assert (names["id"], names["name"], names["entries"][0]) == ("names", "Names", "Aeron")


def test_anyone_can_work_out_a_monster(client, db):
    ogre = work_out(client, {**OGRE, "traits": ["strength", "close", "deft"]}).json()
    assert (ogre["hp"], ogre["armour"], ogre["damage"]) == (10, 1, "1d6+4")
    assert ogre["tags"] == ["group", "large", "forceful", "reach", "1-piercing"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({**OGRE, "size": "horde"}, "size"),
        ({**OGRE, "traits": ["fluffy"]}, "fluffy"),
        ({**OGRE, "traits": ["\ud800"]}, "traits"),
        ({**OGRE, "traits": "vicious"}, "traits"),
        ({"size": "tiny", "defence": "mail"}, "organisation"),
        ("{", "JSON"),
        ([], ""),
    ],
)
def test_a_bad_answer_is_refused_by_name(client, db, body, cause):
    response = work_out(client, body)
    assert (response.status_code, cause.lower() in response.json()["message"].lower()) == (422, True)


def test_an_unknown_game_is_not_found(client, db):
    assert work_out(client, OGRE, "chess").status_code == 404
    assert client.get("/api/v1/games/chess/tables").status_code == 404
