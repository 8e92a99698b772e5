from datetime import timedelta

from django.utils import timezone

from campaign.world.pictures.models import Picture
from campaign.world.plans.models import PlannedScene
from campaign.world.plans.playing import play_scene
from campaign.world.plans.readying import make_ready
from campaign.world.plans.services import add_plan, add_scene
from campaign.world.sample.story import Story

# Each has its place, its cast, the words to read aloud, and the GM's notes.
SCENES = {
    "The bell at dawn": (
        "Heron Landing",
        ["Oda Marsh", "Abbess Yun", "Quill", "Captain Sorrel"],
        "The bell is ringing, and nobody is pulling the rope. A sack of salt has been tied to it, "
        "and swings in the wind above a silent crowd.",
        "[[Quill]] has come to see who looks guilty. [[Oda Marsh]] will talk once he has gone.",
    ),
    "A matter of weights": (
        "Weighhouse",
        ["Assessor Brandt"],
        "Every scale in the hall hangs level but one. The Assessor stands in front of it.",
        "He offers forty crowns for the sack, and goes to sixty. Let [[Dov]] find the ledger.",
    ),
    "The channel lights": (
        "Upper Fen",
        ["Edric Vane", "Grandmother Pike"],
        "One by one, far out in the reeds, somebody is lighting the lamps.",
        "He runs if [[Mara]] gives her name.",
    ),
    "Black hulls": (
        "Blackwater Cut",
        ["Quill"],
        "The oars are wrapped in wool. You hear the water close behind them, and nothing else.",
        "The bargemen fight only until the cargo is away.",
    ),
}
# What is ready for each scene, by name.
READY = {
    "A matter of weights": ["The torn page", "Brandt is exposed"],
    "Black hulls": ["Ambush at the Cut"],
}
# Each has whom it is about, and its scene if it has one.
SECRETS = {
    "She saw two black hulls beside the Heron that night.": ("Oda Marsh", "The bell at dawn"),
    "The third scale weighs a fifth light.": ("Weighhouse", "A matter of weights"),
    "Their sacks carry the Office's seal on the inside.": ("Night Barges", None),
    "He is paid each week, by somebody in the [[Weighhouse]].": ("Captain Sorrel", None),
}


def play(story: Story) -> None:
    """Tonight's game session takes this up when it opens."""
    notes = "End on the barges if there is time."
    plan = add_plan(story.gm, title="Short weight", gm_notes=notes).result["id"]
    scenes = {
        title: add_scene(
            story.gm,
            plan=plan,
            title=title,
            location=story[place],
            cast=story.keys(*cast),
            read_aloud=words,
            gm_notes=notes,
        ).result["id"]
        for title, (place, cast, words, notes) in SCENES.items()
    }
    for title, names in READY.items():
        make_ready(story.gm, plan=plan, scene=scenes[title], things=story.keys(*names))
    for text, (about, where) in SECRETS.items():
        make_ready(
            story.gm, plan=plan, scene=where and scenes[where], text=text, about=story[about]
        )
    chart = Picture.objects.filter(campaign=story.campaign, map=True).earliest("serial")
    make_ready(story.gm, plan=plan, scene=scenes["The bell at dawn"], things=[chart.key])


def tonight(story: Story) -> None:
    first = PlannedScene.objects.filter(campaign=story.campaign).earliest("serial")
    play_scene(story.gm, scene=first.key)
    make_ready(story.gm, plan=first.plan.key, things=story.keys("The moonless run", "On the water"))
    next_week = timezone.now() + timedelta(weeks=1)
    add_plan(story.gm, title="The Crown's auditor", starts_at=f"{next_week:%Y-%m-%d}T19:00Z")
