"""Who may do what at a table. docs/en/guide.md has it as players read it."""

from bot.core.state.documents import Document
from bot.core.state.place import Place
from bot.core.state.tables import SEATS_RULE, Caller, Link, Role, Seat, seat_key
from bot.core.ui import Refusal, mention, refuse


class Permissions(Place):
    """Answers what the caller, or anyone else, may do at the table where the caller stands."""

    def _stand_at(self, caller: Caller) -> None:
        super()._stand_at(caller)
        if self.link and not self._may_come_through(self.link):
            self._sit_at(None)

    def _may_come_through(self, link: Link) -> bool:
        """Whether a linked channel shows the caller the table, whose own channel may be closed to them."""
        if self.admits(self.user) or self.moderates:
            return True
        return not link.private and self.role_of(self.user) != "removed"

    def role_of(self, user: int) -> Role | None:
        seat = self.documents.find(Seat, seat_key(self.table_id, user))
        return seat.role if seat else None

    def set_role(self, user: int, role: Role) -> None:
        key = seat_key(self.table_id, user)
        seat = self.documents.find(Seat, key) or self.add(Seat(id=key, owner=user, role=role))
        seat.role = role

    def drop_role(self, user: int) -> None:
        if seat := self.documents.find(Seat, seat_key(self.table_id, user)):
            self.remove(seat)

    def runs_table(self, user: int) -> bool:
        """Whether that person is the GM or a co-GM."""
        if self.table.gm is None:
            return False
        return user == self.table.gm or self.role_of(user) == "co_gm"

    def has_member(self, user: int) -> bool:
        """Whether that person plays at the table. Everyone does at one that is not open yet."""
        if not self.table_open or user == self.table.gm:
            return True
        if role := self.role_of(user):
            return role != "removed"
        if self.table.gm is None and user == self.table.opener:
            return True
        return user in self.players()

    def admits(self, user: int) -> bool:
        """Whether that person's sheet would take a seat, and not wait as a guest's."""
        if self.has_member(user):
            return True
        if self.role_of(user) == "removed":
            return False
        return self.table.gm is None or self.table.rules.get(SEATS_RULE) == "open"

    @property
    def is_gm(self) -> bool:
        """Whether the caller is the GM or a co-GM."""
        return self.runs_table(self.user)

    @property
    def is_member(self) -> bool:
        return self.has_member(self.user)

    @property
    def moderates(self) -> bool:
        """Whether the caller has Manage Server, or Manage Channels in the table's own channel."""
        return self.caller.manages_server or (self.caller.manages and self.caller.is_in(self.table_id))

    @property
    def narrates(self) -> bool:
        """Whether the caller runs foes and time. The GM and co-GMs do or, with no GM, any member."""
        if self.table.gm is not None:
            return self.is_gm
        return self.is_member or self.moderates

    def players(self) -> set[int]:
        """Return everyone who has a sheet at the table."""
        return self.documents.players_at(self.table_id)

    @property
    def may_name_gm(self) -> bool:
        """Whether the caller may fill the GM's seat, or close the campaign, without asking anyone."""
        if self.moderates or not self.table_open:
            return True
        if self.table.gm is not None:
            return self.user == self.table.gm
        return self.admits(self.user) and self.players() <= {self.user}

    @property
    def may_set_up(self) -> bool:
        """Whether the caller may change the table's settings."""
        return self.narrates or self.may_name_gm

    def require_may_name_gm(self) -> None:
        if not self.may_name_gm:
            raise self._not_in_charge()

    def require_set_up(self) -> None:
        if not self.may_set_up:
            raise self._not_in_charge()

    def _not_in_charge(self) -> Refusal:
        if self.table.gm:
            return refuse("table-in-charge.gm", gm=mention(self.table.gm))
        return refuse("table-in-charge") if self.is_member else self.not_a_member()

    def require_narrator(self) -> None:
        if self.narrates:
            return
        if self.table.gm:
            raise refuse("only-gm", gm=mention(self.table.gm))
        raise self.not_a_member()

    def require_member(self) -> None:
        if not self.is_member:
            raise self.not_a_member()

    def not_a_member(self) -> Refusal:
        if self.admits(self.user):
            return refuse("only-players")
        if self.table.gm:
            key = "no-longer-a-member" if self.role_of(self.user) == "removed" else "only-members"
            return refuse(key, gm=mention(self.table.gm))
        return refuse("only-members.removed")

    def controls(self, document: Document) -> bool:
        """Whether the caller owns the document, or runs the table where it sits."""
        return document.owner == self.user or (self.is_gm and document.table == self.table_id)

    def require_control(self, document: Document) -> None:
        if not self.controls(document):
            raise refuse("not-yours", owner=mention(document.owner or 0))
