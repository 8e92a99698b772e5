from campaign.web.forms import CampaignForm, OneOf
from rules.standing.tiers import Tier


class GoalForm(CampaignForm):
    goal = OneOf(Tier, required=False)
