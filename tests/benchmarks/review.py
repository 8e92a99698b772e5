"""From the end of an act to its review being ready, through the broker and a real worker."""

from functools import partial
from itertools import cycle, islice
from statistics import median

from campaign.core.jobs.services import workers_are_running
from campaign.world.story.services import end_act
from standing.reputation.models import Reputation
from standing.reputation.review.models import Decision, Item, Review, Status
from standing.reputation.review.services import call_off, commit, decide_rest
from tests.benchmarks.report import figure, timed
from tests.installation import eventually
from tests.promises.world import rolled_back

EVENTS = 1_000


def measure(stage):
    growth = stage.growth()
    world, gm = growth.world, growth.world.gm.actor
    with growth.adding():
        growth.events(islice(cycle(growth.rows(Reputation)), EVENTS), saved=True)

    def prepared():
        key = end_act(gm).result["review"]
        eventually(Review.objects.filter(id=world.campaign.id_of(key), status=Status.DRAFT).exists)
        return key

    times, review = [], None
    with stage.worker():
        eventually(workers_are_running)
        for _ in range(1 if stage.quick else 3):
            if review:
                call_off(gm, review=review)
            took, review = timed(prepared)
            times.append(took)
    lines = Item.objects.filter(review=world.campaign.id_of(review)).count()
    what = f"The review of {len(growth.party)} characters and {EVENTS:,} events"
    yield figure(what, median(times), "s", most=2, note=f"{lines} lines")
    with rolled_back():
        decide_rest(gm, review=review, decision=Decision.ACCEPT)
        yield figure("Committing it", timed(partial(commit, gm, review=review))[0], "s")
    call_off(gm, review=review)
