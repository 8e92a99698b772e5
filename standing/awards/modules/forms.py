from campaign.web.forms import CampaignForm, Confirmation
from campaign.web.pickers import PartyField


class FireForm(CampaignForm):
    characters = PartyField(label="Who")
    again = Confirmation()
    confirm_hated = Confirmation()
