"""What the Table says about showing."""

from dataclasses import dataclass, field

from django.db.models import CharField, Q, Value

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.keys import key_of
from campaign.core.rows.prepared import Columns, prepared
from campaign.world.pictures.models import Picture
from campaign.world.scene.models import Presence, Scene
from campaign.world.showing.models import Showing

MOST_OFFERED = 6
EVERYBODY = "everybody"


@dataclass
class Showable:
    key: str
    title: str
    # Whether it has a thumbnail, as a page and a PDF have not.
    pictured: bool
    # Who has it on show.
    audience: list[str] = field(default_factory=list)


def on_show_and_offered(campaign: Campaign) -> tuple[list[Showable], list[Showable]]:
    """What is on show, and the pictures of the scene's place and cast."""
    shown: dict[str, Showable] = {}
    offered = []
    rows = sorted(_rows(campaign), key=lambda row: row[:2])
    for rank, _, picture, subject, name, caption, pdf, character in rows:
        each = Showable(key_of(picture or subject), caption or name, bool(picture and not pdf))
        if rank:
            offered.append(each)
        else:
            shown.setdefault(each.key, each).audience.append(character or EVERYBODY)
    public = {key for key, each in shown.items() if EVERYBODY in each.audience}
    return list(shown.values()), [each for each in offered if each.key not in public][:MOST_OFFERED]


@prepared
def _rows(campaign: Campaign) -> Columns:
    """One query for it all, since the Table is drawn after every write."""
    live = Q(picture=None) | Q(picture__archived=False)
    shown = Showing.objects.filter(live, campaign=campaign, subject__archived=False).values_list(
        *(Value(0), "serial", "picture", "subject", "subject__name"),
        *("picture__caption", "picture__pdf", "character__name"),
    )
    place = Scene.objects.filter(campaign=campaign).values("location")
    cast = Presence.objects.filter(campaign=campaign).values("member")
    pictures = Picture.objects.filter(archived=False, pasted=False, subject__archived=False)
    columns = ("serial", "id", "subject", "subject__name", "caption", "pdf", Value("", CharField()))
    of_place, of_cast = (
        pictures.filter(subject__in=subjects).order_by("serial").values_list(Value(rank), *columns)
        for rank, subjects in enumerate([place, cast], start=1)
    )
    return shown.union(of_place[:MOST_OFFERED], of_cast[:MOST_OFFERED], all=True)
