from campaign.world.knowledge.services import reveal


def show(table, subject, *characters, **more):
    return reveal(table.gm.actor, subject=subject, characters=characters, **more)


def write(person, text, **more):
    response = person.api.post("me/notes/", text=text, **more)
    assert response.status_code == 201, response.json()
    return response.json()["id"]


def texts(person, **query):
    return [row["text"] for row in person.api.rows("me/notes/", **query)]


def stranger(table):
    """Mara knows who he is. To Dov he is only The Stranger."""
    key = table.add("individuals", "Prince Aldric", known_as="The Stranger")
    show(table, key, table.mara, table.dov)
    show(table, key, table.mara, true_name=True)
    return key
