"""The one error boundary: whatever a job raises becomes a message for the caller."""

import logging
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

from bot.core.state import Caller
from bot.core.ui import Answer, Card, Markup, Refusal, Reply, T, Text, Tone, join, spaced
from bot.engine.engine import Engine
from bot.engine.messages import Message, present
from bot.store.events import AlreadyDone
from bot.store.schema import trouble

log = logging.getLogger(__name__)
Job: TypeAlias = Callable[[Engine, Caller], Awaitable[list[Message]]]
WORTH_RETURNING = 30  # characters typed in a form: more than this is handed back with a refusal


async def guarded(engine: Engine, caller: Caller, job: Job, typed: Sequence[str] = ()) -> list[Message]:
    """Run a job, and turn a refusal or a failure into a private message that hands back what was `typed`."""
    try:
        return await job(engine, caller)
    except AlreadyDone as error:  # what was typed has been used, so it is not handed back
        return explanation(caller, error)
    except Exception as error:
        return explanation(caller, error, typed)


def explanation(caller: Caller, error: Exception, typed: Sequence[str] = ()) -> list[Message]:
    """Tell the caller why nothing happened. A failure is logged, and the caller gets a reference to the log."""
    reply = Reply([Card(lines=[spaced(Markup("⛔"), _cause(error))], tone=Tone.BAD)], private=True)
    if kept := [each for each in typed if len(each) > WORTH_RETURNING]:  # Discord has closed the form by now
        reply.cards.append(Card(T("form-returned"), [join(kept, "\n\n")]))
    if isinstance(error, Refusal):
        reply.controls += error.controls
    return present(reply, caller.language)


def _cause(error: Exception) -> Text:
    if isinstance(error, Refusal):
        return error.text
    if isinstance(error, AlreadyDone):
        return T("already-done")
    reference = secrets.token_hex(4)
    log.error("Action failed, reference %s", reference, exc_info=error)
    cause = trouble(error)
    return T(f"failure.{cause}" if cause else "failure", reference=reference)


def typed_in(answer: Answer) -> tuple[str, ...]:
    return tuple(text for values in (answer.fields or {}).values() for text in values)
