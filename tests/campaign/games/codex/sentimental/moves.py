from campaign.games.codex.sentimental.models import SentimentalItem
from campaign.games.codex.sentimental.services import accrue
from rules.codex.sentimental import Item
from tests.promises.moves import move


@move(accrue)
def grow(pick):
    item = pick.row(SentimentalItem)
    return {
        "item": item.key,
        "line": pick.one(*Item(item.kind).lines),
        "amount": pick.number(-1, 3),
    }
