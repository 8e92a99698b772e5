from campaign.world.events.lists import EVENTS
from campaign.world.knowledge.services import reveal
from campaign.world.sample.story import Story


def prepare(story: Story) -> None:
    known = [
        story.add(
            EVENTS,
            "The Patient Heron goes down",
            year=0,
            month=10,
            day=17,
            text="Lost with all hands off [[Heron Landing]], on a calm night.",
            subject=story["Ferrymen"],
            involves=story.keys("Night Barges", "Salt Office"),
            gm_notes="She was holed from below.",
        ),
        story.add(
            EVENTS,
            "The floating of the lanterns",
            year=0,
            month=1,
            day=31,
            repeat="yearly",
            text="Each house sets one light on the water for each of its drowned.",
        ),
        story.add(EVENTS, "Eel market", year=1, month=1, day=2, repeat="weekly"),
    ]
    for event in known:
        reveal(story.gm, subject=event, characters=story.keys("Mara", "Dov", "Ilse"))
    story.add(
        EVENTS,
        "The fifth sack leaves",
        year=1,
        month=1,
        day=4,
        repeat="daily",
        every=10,
        text="A black hull ties up behind the [[Weighhouse]] after dark.",
        subject=story["Salt Office"],
        involves=story.keys("Assessor Brandt", "Night Barges"),
    )
    story.add(
        EVENTS,
        "The Ferrymen's debt falls due",
        year=1,
        month=1,
        day=25,
        text="[[Abbess Yun]] will take poles if there is no coin.",
        subject=story["Temple of Reeds"],
        involves=story.keys("Ferrymen"),
    )
