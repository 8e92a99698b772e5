from django import forms

from campaign.core.characters.models import Character
from campaign.games.codex.professions.models import CodexProfession
from campaign.web.forms import CampaignForm, OneOf, WholeNumber
from campaign.web.pickers import RowChoice
from rules.codex.professions import Role


class PursueForm(CampaignForm):
    character = RowChoice(Character.objects.filter(npc=False, archived=False))
    profession = RowChoice(
        CodexProfession.objects.filter(archived=False).exclude(character_category=""),
        help_text="Those that have a Character category, under Professions.",
    )


class AdvanceForm(CampaignForm):
    expertise = WholeNumber(label="Profession Expertise gained", initial=1)
    talent = WholeNumber(label="Talent Expertise gained", initial=0)


class IntroduceForm(CampaignForm):
    individual = forms.CharField()
    role = OneOf(Role)
