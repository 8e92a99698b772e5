from collections.abc import Iterable
from typing import Any

from django import template
from django.template.context import RequestContext
from django.utils.safestring import SafeString

from campaign.core.rows.markdown import prose
from campaign.world.writing import editing, showing
from campaign.world.writing.slots import NewSecret, Slot

register = template.Library()


@register.simple_tag(takes_context=True)
def text(context: RequestContext, row: Any, field: str = "text") -> SafeString:
    """A row's long text with its links and pictures. For a GM's eyes alone."""
    return showing.shown(context["request"], row, field)


@register.simple_tag(takes_context=True)
def shared_text(context: RequestContext, words: str, key: str, *, gm: bool) -> SafeString:
    """For a template that players see too. `key` is that of the row that holds the words."""
    if not gm:
        return prose(words)
    request = context["request"]
    return showing.shown_from(request, words, request.campaign.id_of(key))


@register.simple_tag(takes_context=True)
def texts_of(context: RequestContext, rows: Iterable[Any], through: str = "") -> str:
    """Put before a loop that shows these rows' texts, so that all their links take one query.

    A row may be a dictionary with its key as `id`. `through` names the row that each refers to.
    """
    request = context["request"]
    held = filter(None, (getattr(row, through, None) if through else row for row in rows))
    ids = (request.campaign.id_of(row["id"]) if isinstance(row, dict) else row.id for row in held)
    showing.Bindings.of(request).expect(ids)
    return ""


@register.inclusion_tag("gm/world/writing/editable.html", takes_context=True)
def editable(context: RequestContext, row: Any, field: str = "text") -> dict[str, Any]:
    """A description, GM notes or a secret, with the buttons that edit it and show its history."""
    request = context["request"]
    return {"request": request, **editing.editable(request, Slot(row, field))}


@register.inclusion_tag("gm/world/writing/editable.html", takes_context=True)
def new_secret(context: RequestContext, subject: Any) -> dict[str, Any]:
    """The link that opens an editor for one more secret."""
    request = context["request"]
    return {"request": request, **editing.editable(request, NewSecret(subject))}
