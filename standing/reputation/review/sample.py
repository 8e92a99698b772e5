from campaign.core.jobs.queue import run_due, waiting
from campaign.world.sample.story import Story
from campaign.world.story.services import end_act, title_act
from standing.reputation.review.models import Decision
from standing.reputation.review.services import commit, decide_rest


def play(story: Story) -> None:
    review = end_act(story.gm).result["review"]
    run_due(waiting(story.campaign))
    decide_rest(story.gm, review=review, decision=Decision.ACCEPT)
    commit(story.gm, review=review)
    title_act(story.gm, number=2, title="The Fifth Sack")
