from campaign.core.journal.unit_of_work import UnitOfWork
from campaign.core.lists.listing import Edit, Links, Listing, register
from campaign.core.refusals import Invalid
from campaign.world.calendar.queries import today
from campaign.world.events.models import REPEATS, Event, Involvement
from rules.recurrence import Repeat

# The Table asks each of these whether it falls today.
MOST_REPEATING = 200
MOST_INVOLVED = 100


def check_event(work: UnitOfWork, edit: Edit) -> None:
    event = edit.row
    # A change to the calendar may have taken its date away, and that stops no other edit.
    if not edit.old or edit.old.written != event.written:
        today(work.campaign).reckoning.check_date(*event.written)
    if len(edit.links["involves"]) > MOST_INVOLVED:
        raise Invalid(f"An event can involve at most {MOST_INVOLVED} subjects.", "involves")
    if event.repeat != Repeat.ONCE and not event.archived:
        others = Event.objects.filter(REPEATS, campaign=work.campaign, archived=False)
        if others.exclude(id=event.id).count() >= MOST_REPEATING:
            raise Invalid(f"At most {MOST_REPEATING} events can repeat. Archive one.", "repeat")


EVENTS = register(
    Listing(
        slug="events",
        model=Event,
        singular="event",
        plural="Events",
        blurb="What has happened in your world, and what will. Each is hidden until you reveal it.",
        fields=(
            *("name", "year", "month", "day", "repeat", "every", "times"),
            *("text", "subject", "involves", "gm_notes"),
        ),
        links={
            "involves": Links(
                label="Also involves",
                model=Involvement,
                owner="event",
                other="subject",
                help_text="You see it on their pages too. Players are never told this list.",
            )
        },
        secret=("involves", "gm_notes"),
        parent="subject",
        own_panel=True,
        own_pages=("index", "show", "add", "edit"),
        previews=True,
        checks=(check_event,),
    )
)
