"""Fin de sesión: one message on which everyone marks what they have earned."""

from bot.core.play import Decision, Interactive, Who, ask, handler, supersede
from bot.core.state import Context, sheet_lookup
from bot.core.ui import (
    Answer,
    Card,
    Control,
    Field,
    Form,
    Markup,
    MenuItem,
    Mode,
    Option,
    Pick,
    Prompt,
    Reply,
    Style,
    T,
    Text,
    TextBox,
    Tone,
    join,
    refuse,
    spaced,
)
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.terms import BOND
from bot.systems.dungeon_world.model.bonds import Bond
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import health
from bot.systems.dungeon_world.play.party import MemberEffect
from bot.systems.dungeon_world.rules.advances import mark_xp
from bot.systems.dungeon_world.views import cards

QUESTIONS = ("discovery", "foe", "loot")
NEW_TO = TextBox("to", T("dw-session.new-to"), T("form-example", example="Bruno"), required=False)
NEW_TEXT = TextBox("text", T("dw-session.new-text"), T("dw-session.new-text-hint"), required=False, most=BOND)


class Earning(MemberEffect):
    """Marks 1 XP at the end of a session. For a resolved bond, it also replaces that bond with any new one."""

    KIND = "dungeon_world.earning"

    reason: str
    resolved: Bond | None = None
    written: Bond | None = None

    def needed(self, member: Member) -> bool:
        return self.resolved is None or self.resolved in member.sheet.bonds

    def describe(self, ctx: Context) -> Text:
        return T("dw-session.earns", reason=T(f"dw-session.{self.reason}"))

    def apply(self, ctx: Context) -> None:
        member = self.member(ctx)
        if not self.needed(member):
            return
        if self.resolved:
            member.sheet.bonds.remove(self.resolved)
            if self.written:
                member.sheet.bonds.append(self.written)
        health.tell_of(ctx, member, "", [mark_xp(member.sheet, 1)])
        if self.resolved:
            ctx.tell(self.written.described() if self.written else T("dw-session.write-bond"))


class Agreeing(Decision):
    """Asks the other player whether they agree that a bond is resolved."""

    KIND = "dungeon_world.agreeing"

    claimant: str
    session: str
    bond: Bond
    written: Bond | None

    def prompt(self, ctx: Context) -> Prompt:
        sheet = ctx.find(Character, self.claimant)
        answers = [Option("yes", T("dw-session.agree"), Style.GOOD), Option("no", T("dw-session.not-yet"), Style.OTHER)]
        asking = T("dw-session.resolved", name=sheet.name if sheet else "")
        return Prompt(T("dw-session.bond"), [asking, self.bond.described()], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.find(Character, self.claimant)
        if sheet and answer.key == "yes":
            Earning(reason="bond", resolved=self.bond, written=self.written).put(ctx, Member(sheet))
            return
        ctx.tell(T("dw-session.not-yet"))
        session = ctx.find(SessionEnd, self.session)
        if session and "bond" in session.claims.get(self.claimant, []):
            session.claims[self.claimant].remove("bond")


class SessionEnd(Interactive):
    """The message of Fin de sesión, with the questions that have been answered and each character's claims."""

    KIND = "dungeon_world.session"

    answered: list[str] = []
    claims: dict[str, list[str]] = {}  # by sheet

    def waiting(self, ctx: Context) -> list[Text]:
        return [labels.procedure(ctx, "session_end")]

    def show(self, ctx: Context) -> Reply:
        sheets = sheet_lookup.party(ctx, Character)
        asked = (spaced(Markup("✅" if key in self.answered else "❔"), T(f"dw-session.{key}")) for key in QUESTIONS)
        fields = [Field(sheet.name, self._standing(sheet)) for sheet in sheets]
        card = Card(labels.procedure(ctx, "session_end"), [T("dw-session"), *asked], fields, Tone.LIVE)
        own = ["alignment", "bond"]
        if any(sheet.following("homeland_xp") for sheet in sheets):
            own.append("homeland")
        controls: list[Control] = [claim.button(T(f"dw-session.{key}"), self, key, Style.MAIN) for key in own]
        left = [key for key in QUESTIONS if key not in self.answered]
        controls += [judge.button(T(f"dw-session.{key}"), self, key, new_row=key == left[0]) for key in left]
        return Reply([card], [*controls, judge.button(T("dw-close"), self, "close", Style.DANGER)])

    def _standing(self, sheet: Character) -> Text:
        claimed = (spaced(Markup("✅"), T(f"dw-session.{key}")) for key in self.claims.get(sheet.id, []))
        return join([cards.experience(sheet), cards.alignment(sheet), *claimed], "\n")

    def redrawn(self, ctx: Context, title: Text) -> Reply:
        return supersede(ctx, self, *ctx.told_reply(title).cards)


def begin(ctx: Context) -> Reply:
    ctx.require_narrator()
    sheets = sheet_lookup.party(ctx, Character)
    if not sheets:
        raise refuse("table-empty")
    if earlier := ctx.first(SessionEnd):
        ctx.remove(earlier)
    reply = ctx.add(SessionEnd()).show(ctx)
    reply.notify = [sheet.owner for sheet in sheets if sheet.owner]
    return reply


@handler("dw.session", SessionEnd, Who.NARRATOR, lasting=True)
def judge(ctx: Context, session: SessionEnd, answer: Answer) -> Reply:
    """Takes the narrator's yes to one of the three questions, which gives everyone 1 XP, or closes the session."""
    if answer.key == "close":
        ctx.remove(session)
        fields = [Field(sheet.name, cards.experience(sheet)) for sheet in sheet_lookup.party(ctx, Character)]
        return Reply([Card(labels.procedure(ctx, "session_end"), fields=fields)], mode=Mode.SUPERSEDE)
    if answer.key in session.answered:
        raise refuse("click-stale")
    session.answered.append(answer.key)
    for sheet in sheet_lookup.party(ctx, Character):
        Earning(reason=answer.key).put(ctx, Member(sheet))
    return session.redrawn(ctx, T(f"dw-session.{answer.key}"))


@handler("dw.claim", SessionEnd, Who.ANYONE, lasting=True)
def claim(ctx: Context, session: SessionEnd, answer: Answer) -> Reply:
    """Takes a player's claim of XP for their alignment, a bond or their homeland."""
    sheet, reason = sheet_lookup.acting(ctx, Character, None), answer.key
    sheet.require_alive()
    if reason in session.claims.get(sheet.id, []):
        raise refuse("dw-session.already")
    if reason == "homeland" and not sheet.following("homeland_xp"):
        raise refuse("dw-session.no-outsider")
    if reason == "bond":
        if not sheet.bonds:
            raise refuse("dw-session.no-bonds", name=sheet.name)
        which = Pick("bond", T("dw-session.bond"), [MenuItem(str(n), b.described()) for n, b in enumerate(sheet.bonds)])
        if answer.fields is None:
            return claim.form(Form(T("dw-session.bond"), [which, NEW_TO, NEW_TEXT]), session, reason)
        _resolve_bond(ctx, session, sheet, sheet.bonds[int(which.read(answer))], answer)
    else:
        Earning(reason=reason).put(ctx, Member(sheet))
    session.claims.setdefault(sheet.id, []).append(reason)
    return session.redrawn(ctx, T(f"dw-session.{reason}"))


def _resolve_bond(ctx: Context, session: SessionEnd, sheet: Character, bond: Bond, answer: Answer) -> None:
    to, text = NEW_TO.read(answer), NEW_TEXT.read(answer)
    if to and not text:
        raise refuse("form-empty", label=NEW_TEXT.label)
    others = [each for each in ctx.all(Character) if each is not sheet]
    written = None
    if to:
        written = Bond(name=to, text=text).linked(others)
    elif text:
        written = Bond(name=bond.name, sheet=bond.sheet, text=text).linked(others)
    other = ctx.find(Character, bond.linked(others).sheet)  # with none, the narrator answers
    ask(ctx, Agreeing(claimant=sheet.id, session=session.id, bond=bond, written=written), other)
