"""The GM and the players share a domain's pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.urls import URLPattern

from campaign.core.campaigns.models import Game
from campaign.core.journal.actions import Action
from campaign.core.lists.listing import Listing
from campaign.web.access import SeatRequest, View, at
from campaign.web.actions import action_page
from campaign.web.forms import CampaignForm
from campaign.web.plugs import panel
from worgav.domains.lists import DOMAINS
from worgav.domains.managers import Manager, manager_for
from worgav.domains.models import Domain
from worgav.sides import FRAMES, Pages, button, for_side


@dataclass(frozen=True)
class DomainPage:
    """Panels of this class show to the GM and the players. Panels of `Domain` are the GM's alone.

    Feed such a panel from a player section, or the player's page will not refresh with it.
    """

    manager: Manager
    # What the names of this side's routes begin with.
    prefix: str

    @property
    def domain(self) -> Domain:
        return self.manager.domain

    @property
    def key(self) -> str:
        return self.domain.key

    @property
    def frame(self) -> str:
        return FRAMES[self.prefix]

    def home(self, request: SeatRequest) -> str:
        return at(request.campaign, "own-domain" if self.prefix else "domains-show", self.key)

    def form(
        self,
        request: SeatRequest,
        service: Action[...],
        form: Callable[..., CampaignForm] | None = None,
        fixed: Mapping[str, Any] | None = None,
        **more: Any,
    ) -> HttpResponse:
        """An `action_page` for a service that takes the `domain`, which leads back to its page."""
        fixed = {"domain": self.key, **(fixed or {})}
        home = self.home(request)
        return action_page(request, service, form, fixed=fixed, then=home, frame=self.frame, **more)


def domain_button(service: Action[...]) -> View:
    """`button`, for a route under a domain."""
    view = button(service)
    return lambda request, page, **url: view(request, domain=page.key, **url)


def routes(prefix: str, pages: Pages) -> list[URLPattern]:
    """One side's routes under a domain. Each view takes the request and a `DomainPage`."""

    def opened(request: SeatRequest, view: View, domain: str, **url: str) -> HttpResponse:
        return view(request, DomainPage(manager_for(request.seat, domain), prefix), **url)

    under = {
        f"domains/<key:domain>/{route}": (name, partial(opened, view=view))
        for route, (name, view) in pages.items()
    }
    return for_side(prefix, under)


def below_the_list(
    template: str, order: int, view: Callable[[SeatRequest], dict[str, Any]]
) -> None:
    """Add a panel to the GM's list of domains."""

    @panel(Listing, template, Game.WORGAV, order)
    def shown(request: SeatRequest, listing: Listing) -> dict[str, Any] | None:
        return view(request) if listing is DOMAINS else None
