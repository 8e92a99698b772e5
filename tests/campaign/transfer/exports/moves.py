from campaign.transfer.exports.services import note_restore
from tests.promises.moves import move


@move(note_restore, secret=True)
def restored(pick):
    return {}
