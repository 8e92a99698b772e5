"""What a button did: the journal entries that it made, or else what is named here."""

from django.contrib.auth.hashers import check_password
from django.contrib.sessions.models import Session

from campaign.core.accounts.models import Token, User
from campaign.core.campaigns.models import Campaign
from campaign.core.jobs.models import Job
from campaign.core.journal.models import Entry
from campaign.ops.webhooks.models import Delivery, Webhook
from campaign.world.notes.models import PlayerNote
from campaign.world.showing.models import ScreenLink
from campaign.world.wiki.models import Seen
from tests.people import PASSWORD
from worgav.hibernation.models import Bookmark, Command, Vigil
from worgav.hibernation.presence.models import Presence


def _signed_in():
    return sum("_auth_user_id" in each.get_decoded() for each in Session.objects.all())


def _ivo_has_his_first_password():
    hashes = User.objects.filter(username="ivo").values_list("password", flat=True)
    return any(check_password(PASSWORD, each) for each in hashes)


def _column(model, name):
    return lambda: sorted(model.objects.values_list(name, flat=True))


# Routes that need not write in this campaign's journal, and a reading that using one changes.
READINGS = {
    **dict.fromkeys(
        ("home", "sample", "restore", "delete", "take-back"),
        Campaign.objects.filter(deleted_at=None).count,
    ),
    **dict.fromkeys(("sign-in", "sign-out"), _signed_in),
    **dict.fromkeys(("change-password", "reset-password"), _ivo_has_his_first_password),
    **dict.fromkeys(("account", "revoke-token"), Token.objects.count),
    **dict.fromkeys(("step-away", "mark-away"), _column(Presence, "left")),
    **dict.fromkeys(("screen-links", "revoke-screen-link"), ScreenLink.objects.count),
    **dict.fromkeys(("webhooks", "webhook-remove"), Webhook.objects.count),
    **dict.fromkeys(("webhook-test", "webhook-resend"), _column(Delivery, "state")),
    "webhook": _column(Webhook, "name"),
    **dict.fromkeys(("note-add", "note-remove"), PlayerNote.objects.count),
    **dict.fromkeys(("note-edit", "unshare-note"), _column(PlayerNote, "version")),
    "sign-up": User.objects.count,
    "retry-jobs": Job.objects.filter(due_at__year__gt=2999).count,
    "domain-tick": _column(Vigil, "ticks"),
    "own-domain-command": Command.objects.count,
    "wiki-read": Seen.objects.count,
    "own-domain-read": _column(Bookmark, "ticks"),
}
# Buttons that save nothing, by their route and name, and what their answer must hold.
ANSWERS = {
    ("change", "another"): 'name="also.0.target"',
    ("import", None): "Ready: ",
    ("export", None): "attachment",
}


class Effects:
    """Everything that has been done since this was made."""

    def __init__(self, world, route):
        self.read = READINGS.get(route, lambda: None)
        self.entries = Entry.objects.filter(campaign=world.campaign).order_by("serial")
        self.serial = self.entries.values_list("serial", flat=True).last()
        self.reading = self.read()

    def stored(self):
        """What the new entries hold."""
        return str(list(self.entries.filter(serial__gt=self.serial).values_list("inputs")))

    def kinds(self):
        return list(self.entries.filter(serial__gt=self.serial).values_list("kind", flat=True))

    def change(self):
        now = self.read()
        return "" if now == self.reading else f"{self.reading} to {now}"
