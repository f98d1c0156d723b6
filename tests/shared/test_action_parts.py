"""What an action makes stays whole on its way to the disk and to Discord."""

from bot.core.state import Caller, Context, Journal, Seat
from bot.core.ui import Card, File, Reply
from bot.engine.kept_replies import KeptReply
from bot.engine.messages import present
from tests.scripted import ScriptedDice


def test_documents_that_one_action_adds_at_two_tables_have_their_own_ids():
    here = Context(Caller(1, 2, 3, 4, "es"), [], ScriptedDice(), Journal())
    for ctx in (here.at(5), here, here.at(6)):
        ctx.add(Seat(role="member"))
    assert [change.row.table for change in here.documents.changes("1")] == [5, 4, 6]


def test_a_reply_that_waits_to_be_confirmed_keeps_its_picture_and_its_files():
    card = Card("Cripta", ["Está oscuro"], picture="https://example.org/cripta.png")
    reply = Reply([card], files=[File("crónica.txt", "día 1".encode())])
    kept = KeptReply.model_validate_json(KeptReply.of(reply).model_dump_json())
    assert present(kept.reply(), "es") == present(reply, "es")
