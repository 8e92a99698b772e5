from campaign.world.calendar.services import advance
from campaign.world.sample.story import Story
from rules.worgav.hosts import Body, Parting
from worgav.champions.lists import NPCS
from worgav.champions.services import add_skill, enter_champion
from worgav.life.hosts.clones import store_clones
from worgav.life.hosts.services import edit_host, leave_host, take_host

HOSTS = {
    "Vesna": (Body.COMBAT_FEMALE, 31, "4 7 P2"),
    "Okoro": (Body.ORDINARY, 34, "6 3"),
    "Lio": (Body.SCAB, 19, "5"),
}
CORPORAL = "Corporal Brandt"


def prepare(story: Story) -> None:
    for name, (body, age, faces) in HOSTS.items():
        edit_host(story.gm, character=story[name], values={"body": body, "age": age})
        store_clones(story.gm, character=story[name], count=len(faces.split()), faces=faces)
    store_clones(story.gm, character=story["Okoro"], city="Port Meridian", faces="9")

    corporal = story.add(
        NPCS, CORPORAL, description="Went out to mend the mast, and came back a crow."
    )
    enter_champion(
        story.gm,
        character=corporal,
        charisma=4,
        dexterity=6,
        endurance=7,
        intelligence=5,
        luck=3,
        power=6,
    )
    for skill in ("Rifle Shot", "First Aid"):
        add_skill(story.gm, character=corporal, name=skill, level=2)


def play(story: Story) -> None:
    leave_host(story.gm, character=story[CORPORAL], way=Parting.DEATH)
    leave_host(story.gm, character=story["Warden Thale"], way=Parting.SEPARATION, tape="6")
    advance(story.gm, days=3)


def tonight(story: Story) -> None:
    warden = story["Warden Thale"]
    take_host(story.gm, character=warden, body=Body.HENCHMAN, age=41, tape="4", doomed=True)
