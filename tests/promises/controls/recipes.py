"""What to put in the forms that trial and error does not get through, by the route they post to.

A recipe names only the fields that matter. A file is its name and its content.
"""

from functools import cache

from campaign.transfer.exports import exporting
from rules.worgav.growth import POOL_SIZES
from tests.campaign.world.pictures.files import encoded
from tests.people import PASSWORD
from tests.promises.world import rolled_back
from tests.table import Table

ACCOUNT = {"username": "ivo", "password": PASSWORD}
NEW_ACCOUNT = {"username": "newcomer", "password": PASSWORD, "password_again": PASSWORD}
A_MAP = {"subject": "Upper Fen", "file": ("chart.png", encoded())}
NEW_PASSWORD = dict.fromkeys(("new_password1", "new_password2"), f"more {PASSWORD}")


@cache
def _an_export():
    with rolled_back():
        return "empty.tablekeep", exporting.download(Table().campaign).getvalue()


RECIPES = {
    "sign-in": ACCOUNT,
    "sign-up": NEW_ACCOUNT,
    "join": NEW_ACCOUNT,
    "change-password": {"old_password": PASSWORD, **NEW_PASSWORD},
    "reset-password": NEW_PASSWORD,
    "restore": lambda world: {"file": _an_export()},
    "add-pictures": {"file": ("portrait.png", encoded())},
    "own-portrait": {"file": ("portrait.png", encoded())},
    "add-map": A_MAP,
    "add-map-of": A_MAP,
    "add-pin": {"label": "The wreck"},
    "drop-pictures": {"file": ("portrait.png", encoded())},
    "delete": lambda world: {"name": world.campaign.name},
    "advance-to": {"year": "2"},
    "import": {"text": "Name,Kind\nQuillon,Individual"},
    "apply-own-renown-points": {"borne": ""},
    "webhooks": {"url": "https://hooks.invalid/more"},
    "webhook": {"name": "News", "url": ""},
    "picklist": {"entries": "Rain\nSnow"},
    "random-tables-add": {"name": "Weather", "rows": "Rain\nSnow"},
    "skill-pools-add": {
        pool: ", ".join(f"{pool} {number}" for number in range(sizes[0]))
        for pool, sizes in POOL_SIZES.items()
    },
}
