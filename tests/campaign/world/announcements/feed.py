from campaign.world.knowledge.services import reveal


def feed(person):
    return [row["text"] for row in person.api.rows("party/feed/")]


def tell(table, subject, *characters, **how):
    """To Mara and Dov, unless others are named."""
    who = characters or [table.mara, table.dov]
    return reveal(table.gm.actor, subject=subject, characters=who, **how)
