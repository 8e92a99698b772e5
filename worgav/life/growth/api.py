from django.urls import path
from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Key, OneOf, StrictSerializer
from rules.worgav.schools import School
from worgav.life.growth import services
from worgav.life.growth.player import KnownCourse, courses
from worgav.life.guardians.endpoints import OfChampion, Text, TrialBody


class LevelBody(StrictSerializer):
    skill = Key()
    level = serializers.IntegerField(required=False)


class Levels(ActionEndpoint):
    service = services.raise_skill
    body = LevelBody


class ApplicationBody(TrialBody):
    school = OneOf(School)
    skill = Text(required=True, help_text="Its name.")
    abilities = Text(help_text="Such as `DL`, for a skill that has none in the table.")
    years = serializers.IntegerField(required=False)


class Courses(OfChampion, ActionEndpoint):
    """A Champion's training under way, and any refusal by a school that still stands."""

    project = courses
    shape = list[KnownCourse]
    service = services.apply_to_school
    body = ApplicationBody


class QuitBody(StrictSerializer):
    course = Key()


class Quit(ActionEndpoint):
    service = services.quit_course
    body = QuitBody


campaign_urls = [
    *action_paths("champions/<key:character>/levels/", Levels, "levels"),
    *action_paths("champions/<key:character>/courses/", Courses, "courses"),
    path("champions/<key:character>/courses/quit/", Quit.as_view(), name="course-quit"),
]
