"""Secret rolls. The result and all its consequences wait in a document until someone entitled reveals it."""

from collections.abc import Sequence

from bot.core import limits
from bot.core.content import Model
from bot.core.play import Check, Combat, Interactive, Visibility, Who, handler
from bot.core.state import KINDS, Context, Packed, Policy, Sheet
from bot.core.ui import (
    Answer,
    Bilingual,
    Card,
    Control,
    Mode,
    Refusal,
    Reply,
    Style,
    T,
    Text,
    Tone,
    join,
    mention,
    refuse,
    write,
)


class PendingRoll(Model):
    """A roll that was made and whose consequences have not happened yet."""

    sheet: str | None
    title: Bilingual
    text: Bilingual
    tone: Tone
    dice: list[tuple[int, int]]
    check: Packed | None = None

    @classmethod
    def of(
        cls, card: Card, sheet: Sheet | None, dice: list[tuple[int, int]], check: Check | None = None
    ) -> "PendingRoll":
        title, text = write(card.title), write(join(card.lines, "\n"))
        packed = check.pack() if check else None
        return cls(sheet=sheet.id if sheet else None, title=title, text=text, tone=card.tone, dice=dice, check=packed)

    @property
    def has_consequences(self) -> bool:
        """Say whether its kind of check can change anything, whatever these dice show."""
        return self.check is not None and getattr(KINDS[self.check.kind], "settle", None) is not Check.settle

    def card(self, ctx: Context) -> Card:
        sheet = ctx.find(Sheet, self.sheet)
        if sheet:
            return sheet.card(self.title, self.text, tone=self.tone)
        return Card(self.title, [self.text], tone=self.tone)

    def settle(self, ctx: Context) -> Sequence[Control]:
        sheet = ctx.find(Sheet, self.sheet)
        if sheet is None:
            return ()
        ctx.involve(sheet)
        ctx.count_dice(sheet, self.dice)
        check = self.check.unpack() if self.check else None
        return check.settle(ctx, tuple(face for _, face in self.dice)) if isinstance(check, Check) else ()


class Secret(Interactive):
    """A roll that was made in secret, and waits to be revealed or discarded."""

    KIND = "secret"
    LOAD_ON_CLICK = True
    POLICY = Policy.SECRET
    HOLDS_A_ROLL = True

    visibility: Visibility
    held: PendingRoll
    listed: bool = False  # the table keeps it in view, and counts it among its roller's unrevealed rolls
    stale: bool = False  # a private roll whose moment has passed: it can be seen, and no longer revealed
    what: str = ""  # the id of its check, if it is one
    fight: str | None = None  # the one under way when it was rolled
    earlier: int = 0  # the unrevealed rolls that it took the place of

    @property
    def shelved(self) -> bool:
        return not self.listed

    def may_see(self, ctx: Context) -> bool:
        if self.owner == ctx.user and self.visibility != "blind":
            return True
        return ctx.is_gm and self.visibility != "private"

    def may_reveal(self, ctx: Context) -> bool:
        if self.visibility == "private":
            return self.owner == ctx.user
        return ctx.is_gm

    def is_stale(self, ctx: Context) -> bool:
        """Say whether a private roll is too old to reveal, so that no player saves a good one for later."""
        if self.visibility != "private":
            return False
        return self.stale or (self.listed and self.fight != _fight_id(ctx))

    def set_aside(self) -> None:
        self.listed, self.stale = False, True

    def waiting(self, ctx: Context) -> list[Text]:
        """Say that a roll is unrevealed, without naming the check or hinting at the dice."""
        sheet = ctx.find(Sheet, self.held.sheet)
        if not (self.listed and sheet and self.held.has_consequences) or self.is_stale(ctx):
            return []
        return [T("secret-unrevealed", name=sheet.name)]

    def before_time(self, ctx: Context) -> Text | None:
        if not self.waiting(ctx):
            return None
        key = "secret-unrevealed.private" if self.visibility == "private" else "secret-unrevealed.gm"
        return T(key, name=ctx.get(Sheet, self.held.sheet).name)

    def time_passes(self, ctx: Context) -> None:
        self.set_aside()

    def sheet_leaves(self, ctx: Context, sheet: Sheet) -> None:
        if self.held.sheet == sheet.id and self.visibility == "private":  # the GM's wait for its return
            self.set_aside()

    def buttons(self) -> list[Control]:
        controls: list[Control] = [peek.button(T("secret-see"), self, style=Style.MAIN)]
        return [*controls, reveal.button(T("secret-reveal"), self)]

    def show(self, ctx: Context) -> Reply:
        line = T(f"secret-made.{self.visibility}", user=mention(self.owner or 0))
        controls = self.buttons()
        if self.listed:
            controls.append(discard.button(T("secret-discard"), self))
        return Reply([Card(T("secret-made"), [line])], controls)

    def result(self, ctx: Context) -> Reply:
        card = self.held.card(ctx)
        card.footer = T("secret-footer" if self.held.check else "secret-footer-dice")
        controls: list[Control] = []
        if self.may_reveal(ctx):
            controls.append(reveal.button(T("secret-reveal"), self))
        return Reply([card], controls, private=True)


def _fight_id(ctx: Context) -> str | None:
    fight = ctx.first(Combat)
    return fight.id if fight else None


def _unrevealed(ctx: Context, roller: int | None) -> list[Secret]:
    return [each for each in ctx.all(Secret) if each.listed and each.owner == roller]


def require_audience(ctx: Context, visibility: Visibility) -> None:
    """Refuse a roll for the GM's eyes where there is no GM, and keep the options of any secret roll hidden."""
    if visibility != "public":
        ctx.carries_secret()
    if visibility in ("gm", "blind") and ctx.table.gm is None:
        raise refuse("secret-needs-gm")


def hide(ctx: Context, held: PendingRoll, visibility: Visibility, roller: int, what: str = "") -> Reply:
    """Store a roll as a secret, with a reply whose public part does not depend on the dice. `what` is the check."""
    secret = Secret(owner=roller, visibility=visibility, held=held, listed=True, what=what, fight=_fight_id(ctx))
    _take_over(secret, _unrevealed(ctx, roller))
    ctx.add(secret)
    if visibility == "private" and roller == ctx.user:
        return secret.result(ctx)
    card = ctx.told_card(T("secret-made"), ctx.find(Sheet, held.sheet))
    card.lines.insert(0, T(f"secret-made.{visibility}", user=mention(roller)))
    reply = Reply([card], secret.buttons(), notify=[roller])
    if ctx.table.gm and visibility != "private":
        reply.notify = [ctx.table.gm]
    if secret.may_see(ctx):
        reply.then.append(secret.result(ctx))
    return reply


def _take_over(secret: Secret, older: list[Secret]) -> None:
    """Set aside earlier private tries of the same check, and the oldest of too many unrevealed rolls."""
    for number, each in enumerate(older):
        crowded = len(older) - number >= limits.UNREVEALED
        repeated = bool(secret.what) and (each.what, each.held.sheet) == (secret.what, secret.held.sheet)
        if crowded or (repeated and each.visibility == "private"):
            each.set_aside()
            secret.earlier += _private_tries(each)


def _private_tries(secret: Secret) -> int:
    return secret.earlier + (secret.visibility == "private")


@handler("secret.see", Secret, Who.ANYONE, lasting=True)
def peek(ctx: Context, secret: Secret, _: Answer) -> Reply:
    if not secret.may_see(ctx):
        raise refuse("secret-not-for-you")
    return secret.result(ctx)


@handler("secret.reveal", Secret, Who.ANYONE, lasting=True)
def reveal(ctx: Context, secret: Secret, _: Answer) -> Reply:
    if not secret.may_reveal(ctx):
        raise refuse("secret-roller-reveals" if secret.visibility == "private" else "secret-gm-reveals")
    if secret.is_stale(ctx):
        raise refuse("secret-stale")
    if secret.held.has_consequences and not ctx.find(Sheet, secret.held.sheet):
        raise Refusal(T("secret-sheet-away"), [discard.button(T("secret-discard"), secret)])
    ctx.remove(secret)
    card = secret.held.card(ctx)
    others = secret.earlier + sum(map(_private_tries, _unrevealed(ctx, secret.owner)))
    controls = secret.held.settle(ctx)
    card.lines += ctx.take_told()
    if others:
        card.lines.append(T("secret-others", n=others))
    card.footer = T("secret-revealed")
    return Reply([card], list(controls), mode=Mode.SUPERSEDE)


@handler("secret.discard", Secret, Who.NARRATOR, lasting=True)
def discard(ctx: Context, secret: Secret, _: Answer) -> Reply:
    """Stop waiting for a roll. A private one still counts among those that its roller left unrevealed."""
    if ctx.table.gm is None and secret.owner != ctx.user:
        raise refuse("secret-roller-reveals")
    if secret.visibility == "private":
        secret.stale = True
    else:
        ctx.remove(secret)
    card = Card(T("secret-made"), [T("secret-discarded", user=mention(secret.owner or 0))])
    return Reply([card], mode=Mode.SUPERSEDE)
