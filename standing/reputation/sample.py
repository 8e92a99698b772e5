from typing import Any

from campaign.world.sample.story import Story
from rules.reputation.ratings import Cause
from standing.reputation.services import invoke, record_event

HELPED, HARMED = Cause.HELPED, Cause.HARMED


def play(story: Story) -> None:
    fog = "Led the fleet in with a lantern and a sounding line"
    song = "They have added a verse about your lantern"
    _event(story, "Mara", HELPED, "Ferrymen", "The night ferry is already a song")
    famous = _event(story, "Mara", HELPED, "Ferrymen", fog, steps=2, reason=song)
    invoke(story.gm, reputation=famous, use=Cause.SKILL, note="Talked a pilot into the night run")
    _event(story, "Dov", HARMED, "Salt Office", "Left with his seal, and the petty cash")
    _event(story, "Dov", HARMED, "The caravan masters", "Sold the same mule twice")
    _event(story, "Dov", HARMED, "Salt Office", "The sums were reprinted", save_for_act_end=True)
    _event(story, "Ilse", HELPED, "The fen villages", "Stayed for the fever", save_for_act_end=True)


def tonight(story: Story) -> None:
    _event(story, "Dov", HELPED, "Salt Office", "Named the barge", steps=2, save_for_act_end=True)
    _event(story, "Mara", HARMED, "Quill", "He saw who handed in the sack", hidden=True)


def _event(story: Story, who: str, effect: Cause, whom: str, note: str, **more: Any) -> Any:
    entry = record_event(
        story.gm, character=story[who], target_name=whom, effect=effect, note=note, **more
    )
    return entry.result["reputation"]
