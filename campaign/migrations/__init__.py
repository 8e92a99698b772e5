"""A released migration is never edited, and the first one imports `campaign.rows.keys`."""

import sys

import campaign
from campaign.core import rows
from campaign.core.rows import keys

vars(campaign)["rows"] = rows
sys.modules |= {"campaign.rows": rows, "campaign.rows.keys": keys}
