from rest_framework import serializers

from campaign.api.parsing import Keys, OneOf, StrictSerializer
from rules.standing.tiers import Effect


class GrantBody(StrictSerializer):
    characters = Keys()
    note = serializers.CharField(required=False, allow_blank=True)


class EffectBody(GrantBody):
    effect = OneOf(Effect, required=False, help_text="Overrides whether it was help or harm.")
