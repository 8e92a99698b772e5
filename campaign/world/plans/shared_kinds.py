"""What a plan can hold ready in any game."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef
from django.utils.text import Truncator

from campaign.core.campaigns.models import Campaign
from campaign.core.rows.models import GameRow
from campaign.core.rows.wikilinks import as_plain_text
from campaign.core.subjects.models import SubjectRow, Text, TextKind
from campaign.world.clocks.models import ProgressClock
from campaign.world.dice.models import DiceRoll, RandomTable
from campaign.world.pages.models import Page
from campaign.world.party.queries import party_facts, party_subjects
from campaign.world.pictures.models import Picture
from campaign.world.plans.kinds import READY_KINDS, ReadyKind
from campaign.world.turn_order.models import Fight, Stage

BUTTONS = "gm/world/plans/buttons.html"
# So many characters of a secret.
_SHOWN = 1_000


def _known_things(campaign: Campaign, things: Sequence[GameRow]) -> list[GameRow]:
    facts = party_facts(campaign, thing__in=[each.key for each in things])
    known = {fact.thing for fact in facts}
    return [thing for thing in things if thing.key in known]


def known_pages(campaign: Campaign, pages: Sequence[SubjectRow]) -> list[SubjectRow]:
    known = party_subjects(campaign, [page.id for page in pages])
    return [page for page in pages if page.id in known and known[page.id].revealed]


def _rolled_on(campaign: Campaign, tables: Sequence[RandomTable]) -> list[RandomTable]:
    rolled = Exists(DiceRoll.objects.filter(table=OuterRef("id")))
    return list(RandomTable.objects.filter(rolled, id__in=[each.id for each in tables]))


READY_KINDS.add(
    ReadyKind(
        name="secret",
        label="Secret",
        rows=lambda campaign: Text.objects.filter(
            campaign=campaign, kind=TextKind.SECRET, archived=False, subject__archived=False
        ).select_related("subject"),
        searched=("text", "subject__name"),
        title=lambda secret: Truncator(as_plain_text(secret.text[: 2 * _SHOWN])).chars(_SHOWN),
        route="secrets-edit",
        opens_in_sheet=True,
        button=f"{BUTTONS}#reveal",
        used=_known_things,
        used_word="Revealed",
        order=10,
    )
)
READY_KINDS.add(
    ReadyKind(
        name="picture",
        label="Picture",
        rows=lambda campaign: Picture.objects.filter(
            campaign=campaign, archived=False, pasted=False, subject__archived=False
        ).select_related("subject"),
        searched=("caption", "file_name", "subject__name"),
        title=lambda picture: picture.title,
        route="picture",
        button=f"{BUTTONS}#show",
        used=_known_things,
        used_word="Seen",
        order=20,
    )
)
PAGE = READY_KINDS.add(
    ReadyKind(
        name="page",
        label="Page",
        rows=lambda campaign: Page.objects.filter(campaign=campaign, archived=False),
        route="pages-show",
        button=f"{BUTTONS}#show",
        used=known_pages,
        used_word="Seen",
        add_route="pages-add",
        order=30,
    )
)
READY_KINDS.add(
    ReadyKind(
        name="fight",
        label="Fight",
        rows=lambda campaign: Fight.objects.filter(campaign=campaign, archived=False),
        route="fights-show",
        button=f"{BUTTONS}#start",
        used=lambda campaign, fights: [each for each in fights if each.stage != Stage.PREPARED],
        used_word="Started",
        add_route="fights-add",
        order=50,
    )
)
READY_KINDS.add(
    ReadyKind(
        name="clock",
        label="Clock",
        rows=lambda campaign: ProgressClock.objects.filter(
            campaign=campaign, archived=False
        ).select_related("subject"),
        searched=("name", "subject__name"),
        route="clocks-show",
        opens_in_sheet=True,
        button=f"{BUTTONS}#tick",
        used=lambda campaign, clocks: [clock for clock in clocks if clock.full],
        used_word="Full",
        add_route="clocks-add",
        order=40,
    )
)
READY_KINDS.add(
    ReadyKind(
        name="random_table",
        label="Random table",
        rows=lambda campaign: RandomTable.objects.filter(campaign=campaign, archived=False),
        route="random-tables-show",
        button=f"{BUTTONS}#roll",
        used=_rolled_on,
        used_word="Rolled",
        add_route="random-tables-add",
        order=45,
    )
)
