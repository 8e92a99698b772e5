from typing import Any
from urllib.parse import urlencode

from campaign.web.access import SeatRequest
from campaign.web.lists import display
from campaign.web.paging import page_of
from campaign.web.plugs import ADDITIONS, LINKS, SHORTCUTS, Addition, Chapter, Link, Shortcut, panel
from campaign.world.cast.lists import AFFILIATIONS, CHARACTERS, INDIVIDUALS
from campaign.world.cast.models import CastMember, Kind
from campaign.world.places.models import Culture, Location

LINKS.add(Link(Chapter.PARTY, CHARACTERS.plural, CHARACTERS.slug, order=20))
LINKS.add(Link(Chapter.WORLD, AFFILIATIONS.plural, AFFILIATIONS.slug, order=10))
LINKS.add(
    Link(
        Chapter.WORLD,
        INDIVIDUALS.plural,
        INDIVIDUALS.slug,
        order=9,
        words="people npcs cast",
        covers=("favors", "gifts", "interactions", "introductions", "tracking"),
    )
)
SHORTCUTS.add(Shortcut("New Individual", "individuals-add", "add create person npc somebody"))
ADDITIONS.add(
    Addition(
        "New member",
        "individuals-add",
        60,
        lambda row: row.kind_of_subject() == Kind.AFFILIATION,
        lambda row: {"affiliation": row.name},
    )
)
ADDITIONS.add(
    Addition(
        "Somebody who is found here",
        "individuals-add",
        60,
        lambda row: isinstance(row, Location),
        lambda row: {"location": row.name},
    )
)


@panel(CastMember, "gm/world/cast/members.html", order=30)
def members(request: SeatRequest, affiliation: CastMember) -> dict[str, Any] | None:
    if not affiliation.is_affiliation:
        return None
    rows = display.in_order(INDIVIDUALS, affiliation.members.filter(archived=False))
    page = page_of(request, rows)
    return {"page": page, "joining": urlencode({"affiliation": affiliation})} if page.rows else None


@panel(Location, "gm/world/cast/found.html", order=30)
@panel(Culture, "gm/world/cast/found.html", order=30)
def found(request: SeatRequest, home: Location | Culture) -> dict[str, Any] | None:
    rows = home.cast.filter(archived=False).select_related("affiliation").order_by("searchable")
    title = "Found here" if isinstance(home, Location) else "People of this Culture"
    page = page_of(request, rows)
    return {"title": title, "page": page} if page.rows else None
