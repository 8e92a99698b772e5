from collections.abc import Iterable, Mapping

from django.db.models import QuerySet

from campaign.core.campaigns.models import Campaign
from campaign.core.jobs.models import Job
from campaign.core.jobs.queue import waiting
from campaign.core.journal.models import Entry
from standing.reputation.models import Pairing
from standing.reputation.review.findings import Finding, findings
from standing.reputation.review.models import Item, Review, Status

# The start of the kind of each entry that only works on the sheet.
ON_THE_SHEET = "review."


def open_review(campaign: Campaign, act_number: int) -> Review | None:
    reviews = Review.objects.filter(campaign=campaign, act_number=act_number)
    return reviews.exclude(status=Status.COMMITTED).first()


def jobs_for(campaign: Campaign, review: Review) -> QuerySet[Job]:
    return waiting(campaign).filter(subject=review.key)


def lines_out_of_date(found: Mapping[Pairing, Finding], items: Iterable[Item]) -> int:
    """How many lines the sheet would gain, lose or change if it were prepared again."""
    held = {item.pairing: item.basis for item in items}
    now = {pairing: finding.basis for pairing, finding in found.items()}
    return sum(held.get(pairing) != now.get(pairing) for pairing in held.keys() | now.keys())


def later_changes(campaign: Campaign, review: Review) -> int:
    """`lines_out_of_date`, in one query if nothing but the sheet has changed since."""
    since = Entry.objects.filter(campaign=campaign, serial__gt=review.prepared)
    if review.status != Status.DRAFT or not since.exclude(kind__startswith=ON_THE_SHEET).exists():
        return 0
    return lines_out_of_date(findings(campaign), review.items.defer("evidence"))
