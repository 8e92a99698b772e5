from campaign.core.characters.models import Character
from campaign.games.codex.professions.models import CodexProfession
from campaign.web.forms import CampaignForm
from campaign.web.pickers import RowChoice


class PursueForm(CampaignForm):
    character = RowChoice(Character.objects.filter(npc=False, archived=False))
    profession = RowChoice(
        CodexProfession.objects.filter(archived=False).exclude(character_category=""),
        help_text="Only professions that have a Character category are listed.",
    )
