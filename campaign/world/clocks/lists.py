from django.db.models import Value
from django.db.models.functions import Coalesce

from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Column, Edit, Listing, Reported, register
from campaign.core.refusals import Invalid
from campaign.core.rows.keys import key_column
from campaign.world.calendar.queries import today
from campaign.world.clocks.models import ProgressClock
from campaign.world.clocks.queries import with_known

MOST_CLOCKS = 1_000


def check_clock(work: UnitOfWork, edit: Edit) -> None:
    clock, old = edit.row, edit.old
    if not clock.archived and (old is None or old.archived):
        live = ProgressClock.objects.filter(campaign=work.campaign, archived=False)
        if live.count() >= MOST_CLOCKS:
            raise Invalid(f"A campaign has at most {MOST_CLOCKS:,} clocks. Archive some first.")
        clock.last_used = work.entry.serial
    if clock.every_days != (old and old.every_days):
        clock.counted_from = today(work.campaign).number
    if old and clock.filled == old.filled:
        clock.filled = min(clock.filled, clock.segments)


CLOCKS = register(
    Listing(
        slug="clocks",
        model=ProgressClock,
        singular="clock",
        plural="Clocks",
        blurb="A clock counts down to something: a ritual, an alarm, a faction's scheme. "
        "Players see one only once you reveal it.",
        fields=("name", "segments", "subject", "filled", "every_days"),
        columns=(Column("Filled", lambda clock: clock.progress, with_known),),
        template="gm/world/clocks/index.html",
        drawn_by_panel=("segments", "filled"),
        parent="subject",
        own_panel=True,
        secret=("every_days",),
        previews=True,
        checks=(check_clock,),
        reported={
            "secret": Reported(str, Coalesce(key_column("secret"), Value(""))),
            "event": Reported(str, "event"),
            "settled": Reported(bool, "settled"),
        },
    )
)
