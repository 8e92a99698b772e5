from campaign.world.requests.services import answer_request, make_request
from campaign.world.sample.story import Story


def tonight(story: Story) -> None:
    mara = story["Mara"]
    asked = make_request(story.gm, character=mara, text="May I have a cousin in the salt trade?")
    reply = "Yes. He owes money to half the delta."
    answer_request(story.gm, player_request=asked.result["id"], approved=True, reply=reply)
    make_request(story.gm, character=mara, text="I would like to look for a boat of our own.")
