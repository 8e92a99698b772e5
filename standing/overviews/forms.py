from campaign.core.characters.models import Character
from campaign.web.forms import CampaignForm
from campaign.web.pickers import Picker, RowChoice
from campaign.world.cast.models import CastMember


class MapForm(CampaignForm):
    character = RowChoice(
        Character.objects.filter(archived=False), label="Show tiers for", required=False
    )
    find = Picker(CastMember, offer=False, label="Centre on", required=False)
