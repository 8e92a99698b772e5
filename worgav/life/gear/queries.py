from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from worgav.life.gear.models import Belonging


def carried(characters: Iterable[Any]) -> QuerySet[Belonging]:
    return Belonging.objects.filter(character__in=characters, archived=False).order_by("serial")


def fitted(characters: Iterable[Any]) -> QuerySet[Belonging]:
    return carried(characters).exclude(number=None)
