from collections.abc import Iterator

from campaign.core.campaigns.models import Campaign
from campaign.core.journal.models import Touch, Use
from rules.standing.witness import Severity
from standing.deeds.models import Consequence, Course, Deed
from standing.deeds.queries import revelations
from standing.reputation.review.evidence import Evidence


def revealed_deeds(campaign: Campaign, since: int) -> Iterator[Evidence]:
    """Evidence for the review: each revealed deed counts once, as harm to its location."""
    steps = revelations(campaign).filter(serial__gt=since).order_by("serial")
    by_deed: dict[Deed, list[Consequence]] = {}
    for step in steps.select_related("deed__character", "deed__location"):
        by_deed.setdefault(step.deed, []).append(step)
    takings = Touch.objects.filter(row__in=steps.values("id"), use=Use.WROTE, before__isnull=True)
    listeners = list(takings.values_list("row", "entry__inputs__tell"))
    heard = {(step, campaign.id_of(key)) for step, keys in listeners for key in keys or ()}
    for deed, taken in by_deed.items():
        courses = {step.step for step in taken}
        # Blackmail keeps the deed quiet, so the review lists it but gives it no weight.
        public = courses != {Course.BLACKMAIL}
        untold = "" if any(step.telling for step in taken) else " (no player told this act)"
        yield Evidence(
            character_id=deed.character_id,
            name=deed.location.name,
            text=f"{deed} came to light{untold}: {'; '.join(step.summary for step in taken)}",
            date=taken[-1].date,
            serial=taken[-1].serial,
            direction=-1 if public else 0,
            defining=public and (Course.TITLE in courses or deed.severity == Severity.SEVERE),
            # The player knows of the place only if the message that they got named it.
            told=any(
                (step.id, deed.character_id) in heard and deed.location.name in step.telling
                for step in taken
            ),
        )
