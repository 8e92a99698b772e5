"""A sample campaign with people at its table: the ground that every promise is tested on."""

from contextlib import contextmanager
from functools import cached_property, partial

from django.apps import apps
from django.db import transaction
from django.utils import timezone

from campaign.core.campaigns.models import Game, Role, Seat
from campaign.core.campaigns.seating import note_activity
from campaign.core.characters.queries import party
from campaign.core.rows.models import CampaignRow, GameRow
from campaign.ops.webhooks.models import Delivery, State
from campaign.ops.webhooks.services import add_webhook, send_test
from campaign.people.invites.services import create_invite
from campaign.world.notes.services import add_note
from campaign.world.sample.services import build_sample
from campaign.world.showing.screen.links import create_link
from tests.prebuilt import planned_once
from tests.table import Table, account

SAMPLES = {"salt-road": build_sample, "worgav": partial(build_sample, worgav=True)}

CAMPAIGN_MODELS = [model for model in apps.get_models() if issubclass(model, CampaignRow)]
GAME_MODELS = [model for model in CAMPAIGN_MODELS if issubclass(model, GameRow)]
EVERY_GAME_ROW = " UNION ALL ".join(
    f"SELECT id, (to_jsonb(r) - 'version')::text FROM {model._meta.db_table} r"
    " WHERE campaign_id = '{campaign}'"
    for model in GAME_MODELS
)


def sample_for(game):
    """What every game shares is tested once, in the first sample."""
    return "worgav" if game == Game.WORGAV else "salt-road"


class World(Table):
    def __init__(self, build):
        super().__init__(Seat.objects.get(campaign=build(account("gail")), is_owner=True))
        first, second, *_ = party(self.campaign)
        self.player, self.other_player = self.sit("Pia", first.key), self.sit("Raf", second.key)
        self.co_gm = self.sit("Cole", role=Role.GM)
        create_invite(self.gm.actor)
        add_note(self.player.seat, "", text="Buy rope.")
        link, self.screen_secret = create_link(self.gm.seat, name="The TV")
        self.screen_link = link.id
        # No host has a name under `.invalid`, and `nothing_is_sent` checks that none is called.
        self.webhook = add_webhook(self.gm.seat, url="https://hooks.invalid/news").id
        self.delivery = send_test(self.gm.seat, self.webhook).key
        Delivery.objects.update(state=State.SENT)
        # Made now, or the first test to roll back would take them with it.
        for person in (self.gm, self.co_gm, *self.players, self.stranger, self.other_gm):
            assert person.web
            assert person.api
        note_activity(self.gm.seat)
        self.paths, self.built_at = {}, timezone.now()

    @cached_property
    def players(self):
        return [self.player, self.other_player]

    @property
    def sample(self):
        return "worgav" if self.campaign.plays(Game.WORGAV) else "salt-road"

    def covers(self, game):
        return sample_for(game) == self.sample

    def snapshot(self):
        """Every game row, as undo must restore it."""
        return dict(planned_once(EVERY_GAME_ROW.format(campaign=self.campaign.id)))


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
