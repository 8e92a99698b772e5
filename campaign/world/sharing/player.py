from campaign.core.players.sections import SECTIONS, Change, TableSection
from campaign.world.sharing.models import SharingOff
from campaign.world.sharing.queries import sharing_is_on


def _in_words(was: bool, now: bool) -> list[Change]:
    return [Change(f"They can {'now' if now else 'no longer'} tell each other what they know")]


SECTIONS.add(
    TableSection(
        name="may_tell",
        shape=bool,
        template="",
        watches=(SharingOff,),
        project=sharing_is_on,
        in_words=_in_words,
    )
)
