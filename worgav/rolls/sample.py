from typing import Any

from campaign.world.sample.story import Story
from worgav.rolls import services
from worgav.tables.services import Cells, fill_table


def prepare(story: Story) -> None:
    cells: Cells = {
        "2": {"effect": "A stumble. The next action comes late."},
        "4": {"effect": "The gear jams until it is repaired.", "repair": 2},
    }
    fill_table(story.gm, table="fumbles", cells=cells)


def play(story: Story) -> None:
    _roll(story, "Vesna", "Field Awareness", 2, "3", action="Watches the ridge", node="8-Guard")
    jam = _roll(
        story, "Vesna", "Sniper Shot", 4, "P6", target="A survey drone", object="Long rifle"
    )
    services.roll_chain(story.gm, key=jam, faces=[4])
    _roll(story, "Okoro", "Field Repair", None, "2", repairs=jam, object="Vesna's long rifle")
    _roll(story, "Vesna", "Sniper Shot", 4, "N3", target="A survey drone", object="Long rifle")
    services.bank_xp(story.gm)


def tonight(story: Story) -> None:
    _roll(story, "Okoro", "Fighter Pilot", 3, "6", action="Lands in the dust storm")
    dive = _roll(
        story,
        "Okoro",
        "Vehicle Familiarization",
        3,
        "8",
        action="Jumps the rover over the trench",
        object="The rover",
        foolish=True,
        warned=True,
    )
    services.roll_chain(story.gm, key=dive, faces=[2])
    _roll(story, "Warden Thale", "Field Awareness", 3, "7", action="Looks for the outpost")
    _roll(story, "Vesna", "Luck", 2, "2", action="Notices the tracker", secret=True)
    _roll(
        story, "Lio", "Far Hearing", 3, "PN", action="Listens past the storm", node="13-Navigator"
    )
    services.call_for_roll(
        story.gm,
        characters=story.keys("Vesna"),
        skill="Sniper Shot",
        factor=3.5,
        action="One shot, as the dust thins",
        target="The Warden's mast",
        hide_difficulty=True,
    )


def _roll(story: Story, who: str, skill: str, factor: float | None, tape: str, **more: Any) -> str:
    entry = services.roll_action(
        story.gm, character=story[who], skill=skill, factor=factor, tape=tape, **more
    )
    key: str = entry.result["id"]
    return key
