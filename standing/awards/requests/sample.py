from campaign.world.requests.services import make_request
from campaign.world.sample.story import Story
from standing.awards.requests.services import GIFT, QUEST


def tonight(story: Story) -> None:
    gift = {"subject": story["Oda Marsh"], "item": "Pipe tobacco"}
    make_request(story.gm, character=story["Dov"], kind=GIFT, text="For the free crossing.", **gift)
    quest = story["Find the missing ferry"]
    make_request(story.gm, character=story["Dov"], kind=QUEST, subject=quest, text="We found it!")
