from rest_framework import serializers

from campaign.api.endpoints import ActionEndpoint, action_paths
from campaign.api.parsing import Faces, Key, StrictSerializer
from campaign.games.codex.attacks import services


class BasicAttackBody(StrictSerializer):
    attacker = Key()
    target = Key()
    weapon = Key(required=False)
    hit_modifier = serializers.IntegerField(required=False)
    damage_modifier = serializers.IntegerField(required=False)
    critical = serializers.BooleanField(required=False)
    prots = serializers.IntegerField(required=False)
    hit_bonus = serializers.IntegerField(required=False)
    damage_dice = serializers.CharField(required=False, max_length=12)
    roll = serializers.IntegerField(required=False)
    faces = Faces()
    ready = serializers.BooleanField(required=False)


class BasicAttack(ActionEndpoint):
    service = services.basic_attack
    body = BasicAttackBody


class BasicAttackHealingBody(StrictSerializer):
    target = Key()
    amount = serializers.IntegerField(required=False)


class Heal(ActionEndpoint):
    service = services.heal
    body = BasicAttackHealingBody


campaign_urls = [
    *action_paths("basic-attacks/", BasicAttack, "basic-attacks"),
    *action_paths("basic-attacks/heal/", Heal, "basic-attacks-heal"),
]
