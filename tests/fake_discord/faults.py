"""Things that go wrong on purpose. The errors they cause are listed in `refusals`, not in `violations`.

See also `drop_gateway`, `redeliver` and `may_go_unanswered`.
"""

from .model import APP_ID, ENTRY_POINT, RESET, Fault, Json, Who
from .rest import ROUTES
from .state import State


class Faults(State):
    def fail(self, match: str, status: int = 500, *, times: int = 1, applied: bool = False) -> Fault:
        """Answer the next `times` matching requests with a 5xx. With `applied` they take effect first: a lost reply.

        Each word of `match` is a method or a piece of the route: "callback", "PATCH /channels", "PUT commands".
        discord.py retries after 1 s, then 3 s, so an interaction's first response survives only one failure.
        """
        return self._inject(Fault(match, status, times, applied))

    def rate_limit(self, match: str, *, times: int = 1, retry_after: float = 0.05) -> Fault:
        """Answer the next `times` matching requests with 429. discord.py gives up at the fifth."""
        return self._inject(Fault(match, 429, times, retry_after=retry_after))

    def reset_connection(self, match: str, *, times: int = 1, applied: bool = False) -> Fault:
        """Cut the connection of the next `times` matching requests. With `applied` they take effect first."""
        return self._inject(Fault(match, RESET, times, applied))

    def refuse_picture(self, address: str) -> None:
        """A message that shows it now fails whole (50035)."""
        self._refused_pictures.add(address)

    def enable_activities(self) -> Json:
        """Discord makes an entry-point command, which a bulk overwrite may not drop (50240)."""
        command = {"type": ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}
        command |= {"id": self._id(), "application_id": str(APP_ID), "version": self._id()}
        self.commands.setdefault(None, []).append(command)
        return command

    def delete_message(self, message: Json) -> None:
        """Delete a message as a moderator. With only the guilds intent, the bot is not told."""
        del self.messages[message["id"]]
        self._deleted.add(message["id"])

    def delete_channel(self, who: Who) -> None:
        """Its routes now fail with 10003."""
        self._deleted.add(str(who.channel))

    def archive_thread(self, who: Who, *, locked: bool = False) -> None:
        """Edits with the bot's token now fail (50083). Its next post unarchives the thread, or fails if it is locked.

        Interactions there still work and leave it archived, as if it had been archived just after each.
        """
        if not who.thread_parent:
            raise ValueError("not a thread")
        self.places[who.channel] = who
        self._archived[who.channel] = locked

    def unarchive_thread(self, who: Who) -> None:
        self._archived.pop(who.channel, None)

    def set_app_permissions(self, who: Who, permissions: int) -> None:
        """Fix the bot's permissions in this channel and its threads, whatever a later `Who` says.

        Without VIEW the channel's routes fail with 50001; a post that lacks another permission, with 50013.
        """
        self._permissions[who.channel] = permissions

    def reject_token(self, rejected: bool = True) -> None:
        """Answer logins with 401. Use `run_bot` to see how the bot exits."""
        self._token_rejected = rejected

    def _inject(self, fault: Fault) -> Fault:
        if not any(fault.matches(method, route) for method, route, _ in ROUTES):
            raise LookupError(f"{fault.match!r} matches no route")
        self._faults.append(fault)
        return fault
