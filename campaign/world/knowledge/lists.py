from campaign.core.lists.listing import Listing, register
from campaign.core.subjects.models import Text, TextKind

SECRETS = register(
    Listing(
        slug="secrets",
        model=Text,
        fixed={"kind": TextKind.SECRET},
        singular="secret",
        plural="Secrets",
        blurb="What characters can find out about a subject. You reveal each one separately.",
        fields=("subject", "text"),
        columns=("subject", "text"),
        parent="subject",
        own_panel=True,
        secret=("text",),
        previews=True,
    )
)
