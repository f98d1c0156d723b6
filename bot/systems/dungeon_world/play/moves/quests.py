"""A Paladín's Misión: its aim, its boons and its vows."""

from typing import get_args

from bot.core.play import Who, handler
from bot.core.state import Context
from bot.core.ui import (
    Answer,
    Choice,
    Form,
    MenuItem,
    Pick,
    Prompt,
    Reply,
    Style,
    T,
    TextBox,
    join,
    plain,
    refuse,
    require_current,
)
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.terms import BOND, MOST_BOONS
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.moves import Quest, QuestBoon, Vow
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.party import GmRuling

DETAIL = 80  # characters for each boon, so that both fit in a Misión's `detail`
AIM = TextBox("aim", T("dw-quest.aim"), T("dw-quest.aim-example"), most=BOND)
DETAILS = {  # by the boon that needs one
    boon: TextBox(boon, T(f"dw-quest.{boon}"), T(f"dw-quest.{boon}-example"), required=False, most=DETAIL)
    for boon in ("direction", "invulnerability")
}


def _boons(most: int) -> Pick:
    items = [MenuItem(key, T(f"dw-quest-boon.{key}")) for key in get_args(QuestBoon)]
    return Pick("boons", T("dw-quest.pick", most=most), items, many=True)


def card(sheet: Character, move: MoveEntry) -> Reply:
    lines = sheet.quest.described() if sheet.quest else [move.text]
    button = swear.button(T("dw-quest.another" if sheet.quest else "dw-quest.begin"), sheet, style=Style.MAIN)
    return Reply([sheet.card(move.label, *lines)], [button])


@handler("dw.quest", Character, Who.ACTOR, lasting=True)
def swear(ctx: Context, sheet: Character, answer: Answer) -> Reply:
    """Opens or takes the form in which a Paladín's player names a Misión's aim and boons."""
    sheet.require_able()
    most = MOST_BOONS + bool(sheet.following("extra_boon"))
    form = Form(T("dw-quest"), [AIM, _boons(most), *DETAILS.values()])
    if answer.fields is None:
        return swear.form(form, sheet)
    require_current(answer, form.inputs)
    details = {boon: typed for boon, box in DETAILS.items() if (typed := box.read(answer))}
    boons = list(dict.fromkeys([*_boons(most).read_all(answer), *details]))  # filling in a boon's box picks it
    if len(boons) > most:
        raise refuse("dw-quest.too-many", most=most, n=len(boons))
    lines = [T(f"dw-quest.{boon}-is", what=typed) for boon, typed in details.items()]
    detail = plain(join(lines, " · "), ctx.table.language)
    sheet.quest = None
    party.sweep(ctx)  # drops any open question about the vows of the last quest
    sheet.quest = Quest.model_validate({"aim": AIM.read(answer), "boons": boons, "detail": detail})
    Vows().put(ctx, Member(sheet))
    return Reply([sheet.card(T("dw-quest"), *sheet.quest.described())])


class Vows(GmRuling):
    """Asks the GM which vows a Misión demands."""

    KIND = "dungeon_world.vows"

    def needed(self, member: Member) -> bool:
        return member.sheet.quest is not None

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(key, T(f"dw-vow-{key}"), T(f"dw-vow-{key}.about")) for key in get_args(Vow)]
        menu = Choice("vows", T("dw-quest.which-vows"), items, 1, len(items))
        return Prompt(T("dw-quest"), [T("dw-quest.which-vows")], [menu])

    def rule(self, ctx: Context, member: Member, answer: Answer) -> None:
        if quest := member.sheet.quest:
            quest.vows = [key for key in get_args(Vow) if key in answer.values]
            ctx.tell(*quest.described())
