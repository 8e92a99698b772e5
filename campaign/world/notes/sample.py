from campaign.core.campaigns.models import Seat
from campaign.world.notes.services import add_note
from campaign.world.sample.story import Story


def tonight(story: Story) -> None:
    """The sample has no players yet, so the GM starts them off."""
    gm = Seat.objects.select_related("campaign").get(id=story.gm.seat_id)
    text = "Still to ask her: who was on the quay when the boats came in?"
    add_note(gm, "", text=text, subject=story["Oda Marsh"], shared=True)
