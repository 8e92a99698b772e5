from campaign.api.endpoints import ActionEndpoint, action_paths
from worgav.champions.endpoints import OfChampion
from worgav.life.growth import services
from worgav.life.growth.player import courses


class Courses(OfChampion, ActionEndpoint):
    """A Champion's training under way, and any refusal by a school that still stands."""

    project = courses
    service = services.apply_to_school


OF = "champions/<key:character>"
campaign_urls = [
    *action_paths(f"{OF}/levels/", services.raise_skill, "levels"),
    *action_paths(f"{OF}/courses/", Courses, "courses"),
    *action_paths(f"{OF}/courses/quit/", services.quit_course, "course-quit", preview=False),
]
