"""The costs and other actions that change a character's own sheet, most of them once its player has picked how."""

from bot.core.play import CANCEL, Decision, ask
from bot.core.state import Context
from bot.core.ui import Answer, Choice, MenuItem, Option, Prompt, T, Text, Words, change, join, refuse, spaced
from bot.systems.dungeon_world.content import labels
from bot.systems.dungeon_world.content.effects import EFFECTS_PER_ENTRY
from bot.systems.dungeon_world.content.entries import ItemEntry
from bot.systems.dungeon_world.content.options import Brew, Cost, MoveOption, RuleAction, TradeTrait
from bot.systems.dungeon_world.content.terms import STATS, Stat
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.sheet import Character
from bot.systems.dungeon_world.play import party
from bot.systems.dungeon_world.play.effects.changes import Harm, debilitate, rolled, shift_cover
from bot.systems.dungeon_world.play.effects.open_rolls import close_settled, spend_point
from bot.systems.dungeon_world.play.party import MemberDecision
from bot.systems.dungeon_world.rules import spells, traits
from bot.systems.dungeon_world.rules.traits import known_poisons

MAGICAL_TAGS = ("magical", "ignores_armor", "stun")  # these move to the signature weapon with the other powers


def sound_stats(sheet: Character) -> list[Stat]:
    """Lists the stats in which the character has no debility."""
    return [stat for stat in STATS if stat not in sheet.debilities]


def can_pay(sheet: Character, cost: Cost, move: str = "") -> bool:
    """Whether the character has what a cost takes. `move` is the key of the move whose hold it may spend."""
    has = {
        "ammo": sheet.carrying("ammo"),
        "cover": sheet.cover,
        "hold": move in sheet.hold,
        "shape": sheet.shapeshifted,
        "armor": sheet.worn,
        "debility": sound_stats(sheet),
        "ferocity": sheet.ferocity,
    }
    return bool(has.get(cost.of, True))


def pay(ctx: Context, sheet: Character, cost: Cost, move: str = "") -> None:
    """Takes a cost from a character who has it. `move` is the move whose hold is spent, or the spell that is lost."""
    if not can_pay(sheet, cost, move):
        return
    match cost.of:
        case "ammo" if ammo := sheet.carrying("ammo"):
            ctx.tell(sheet.use_up(ammo))
        case "cover":
            shift_cover(ctx, sheet, -1)
        case "hold":
            spend_point(ctx, sheet, move)
        case "spell":
            _forget(ctx, sheet, move)
        case "shape":
            pool = sheet.repertoire.key_of("shape")
            close_settled(ctx, sheet, pool)
            sheet.lose_hold(pool)
            ctx.tell(T("dw-hold.own-shape"))
        case "armor":
            DamageArmor().put(ctx, Member(sheet))
        case "debility":
            ChooseDebility().put(ctx, Member(sheet))
        case "ferocity":
            sheet.companion_hurt = True
            ctx.tell(join([T("dw-animal"), T("dw-negate.animal-hurt")], " · "))
        case "hp":
            Harm(amount=rolled(ctx, cost.amount)).put(ctx, Member(sheet))


def _prepared(sheet: Character) -> list[spells.Castable]:
    return [spell for spell in spells.castable(sheet) if spell.prepared]


def _forget(ctx: Context, sheet: Character, cast: str) -> None:
    """Loses the spell that was cast. After a move that casts none, it asks the player which spell is lost."""
    for spell in _prepared(sheet):
        if cast in (spell.key, spell.label):
            _lose(ctx, sheet, spell)
            return
    move = sheet.repertoire.get(cast)
    if _prepared(sheet) and move and not move.casts:
        ask(ctx, Forgetting(), sheet)


def _lose(ctx: Context, sheet: Character, spell: spells.Castable) -> None:
    spells.lose(sheet, spell)
    ctx.tell(T("dw-spell-lost", name=spell.label))


class Forgetting(Decision):
    """Asks which prepared spell the character loses."""

    KIND = "dungeon_world.forgetting"

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(spell.key, spell.label) for spell in _prepared(ctx.get(Character, self.sheet))]
        answers = party.one_of(items or [MenuItem("-", T("dw-close"))])
        return Prompt(T("dw-spells"), [T("dw-spells.which-lost")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = ctx.get(Character, self.sheet)
        for spell in _prepared(sheet):
            if spell.key == answer.value:
                _lose(ctx, sheet, spell)


class ChooseDebility(MemberDecision):
    """Asks which debility the character takes."""

    KIND = "dungeon_world.weakening"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return bool(sound_stats(member.sheet))

    def prompt(self, ctx: Context) -> Prompt:
        stats = sound_stats(self.member(ctx).sheet)
        answers = [Option(stat, join([labels.debility(stat), labels.stat(stat)], " · ")) for stat in stats]
        return Prompt(T("dw-weakening"), [T("dw-weakening.which")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        for stat in STATS:
            if stat == answer.key:
                debilitate(ctx, self.member(ctx).sheet, stat)


class DamageArmor(MemberDecision):
    """Asks which worn item loses 1 armour. An item that is left with none breaks."""

    KIND = "dungeon_world.denting"
    BEFORE_TIME = True

    def needed(self, member: Member) -> bool:
        return bool(member.body.worn)

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(str(item.id), item.described()) for item in self.member(ctx).body.worn]
        return Prompt(T("dw-armor"), [T("dw-denting")], party.one_of(items))

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = self.member(ctx).sheet
        item = sheet.item(int(answer.value))
        assert item is not None
        before, dented = item.armor + item.extra_armor, item.model_copy(update={"quantity": 1}, deep=True)
        if dented.armor:
            dented.armor -= 1
        else:
            dented.extra_armor -= 1
        sheet.lose(item)
        if before > 1:
            sheet.take(dented)
        ctx.tell(spaced(change(item.label, before, before - 1), "" if before > 1 else T("dw-denting.broken")))


class Brewing(MemberDecision):
    """Asks which poison the character brews, and gives them its doses."""

    KIND = "dungeon_world.brewing"

    doses: int
    own: bool

    def prompt(self, ctx: Context) -> Prompt:
        sheet = self.member(ctx).sheet
        items = [MenuItem(key, sheet.catalogue(ItemEntry).label(key)) for key in known_poisons(sheet, self.own)]
        answers = party.one_of(items)
        if len(items) != 1:
            answers.append(CANCEL)
        return Prompt(T("dw-handling"), [T("dw-handling.which")], answers)

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = self.member(ctx).sheet
        item = Item.listed(answer.value, sheet.catalogue)
        item.uses = self.doses
        sheet.take(item)
        ctx.tell(T("dw-handling.brewed", what=item.described()))


def _magical_weapons(sheet: Character) -> list[Item]:
    signature = traits.signature_weapon(sheet)
    if signature is None:
        return []
    weapons = [item for item in sheet.items if item.attacks("melee") or item.attacks("ranged")]
    return [item for item in weapons if item.has("magical") and item is not signature]


def _with_powers(own: ItemEntry, melted: ItemEntry) -> ItemEntry:
    """Adds a melted weapon's powers to an entry. Earlier powers stay, unless the new weapon sets the same field."""
    powers = melted.model_dump(exclude_defaults=True, exclude={"key", "name", "aka", "price"})
    merged = {field: getattr(melted, field) for field in powers}
    merged["text"] = Words(f"{melted.text.es} {own.text.es}".strip(), f"{melted.text.en} {own.text.en}".strip())
    merged["effects"] = (*melted.effects, *own.effects)[:EFFECTS_PER_ENTRY]
    return own.model_copy(update=merged)


class MergeWeapon(MemberDecision):
    """Asks which magical weapon is destroyed to move its powers into the signature weapon."""

    KIND = "dungeon_world.grafting"

    def needed(self, member: Member) -> bool:
        return bool(_magical_weapons(member.sheet))

    def prompt(self, ctx: Context) -> Prompt:
        items = [MenuItem(str(item.id), item.label) for item in _magical_weapons(self.member(ctx).sheet)]
        return Prompt(T("dw-grafting"), [T("dw-grafting.which")], [*party.one_of(items), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        sheet = self.member(ctx).sheet
        signature, melted = traits.signature_weapon(sheet), sheet.item(int(answer.value))
        assert signature is not None
        assert melted is not None
        signature.add_tags(tag for tag in melted.tags if tag in MAGICAL_TAGS or tag not in labels.TAGS)
        signature.piercing = max(signature.piercing, melted.piercing)
        if signature.entry and melted.entry:
            signature.own_entry = _with_powers(signature.entry, melted.entry)
        sheet.lose(melted)
        ctx.tell(T("dw-grafting.done", melted=melted.label), signature.described())


class SwapTrait(MemberDecision):
    """Asks which trait the character gives up, and then which one takes its place."""

    KIND = "dungeon_world.trading"

    group: str
    old: str = ""

    def prompt(self, ctx: Context) -> Prompt:
        sheet = self.member(ctx).sheet
        question: Text = T("dw-trading")
        keys = traits.chosen(sheet, self.group)
        if self.old:
            question, keys = T("dw-trading.new"), traits.left(sheet, self.group)
        items = [MenuItem(key, traits.label(sheet, self.group, key)) for key in keys]
        return Prompt(traits.title(sheet, self.group), [question], [Choice("trait", question, items), CANCEL])

    def resolve(self, ctx: Context, answer: Answer) -> None:
        member = self.member(ctx)
        if not self.old:
            self.old = answer.value
            self.put(ctx, member)
            return
        sheet, going = member.sheet, f"{self.group}-{self.old}"
        sheet.traits = [f"{self.group}-{answer.value}" if each == going else each for each in sheet.traits]
        names = (traits.label(sheet, self.group, key) for key in (self.old, answer.value))
        ctx.tell(change(traits.title(sheet, self.group), *names))


def change_sheet(ctx: Context, sheet: Character, option: MoveOption) -> None:
    """Asks about those of an option's actions that need a pick on the character's own sheet."""
    member = Member(sheet)
    for effect in option.effects:
        match effect:
            case Brew() if known_poisons(sheet, effect.own):
                Brewing(doses=effect.doses, own=effect.own).put(ctx, member)
            case RuleAction(name="graft_weapon") if _magical_weapons(sheet):
                MergeWeapon().put(ctx, member)
            case TradeTrait() if traits.chosen(sheet, effect.group):
                SwapTrait(group=effect.group).put(ctx, member)


def require_possible(sheet: Character, option: MoveOption) -> None:
    """Refuses an option whose effects would find nothing to act on."""
    if option.all(Cost, of="debility") and not sound_stats(sheet):
        raise refuse("dw-weakening.none", name=sheet.name)
    if any(not known_poisons(sheet, brew.own) for brew in option.all(Brew)):
        raise refuse("dw-handling.none", name=sheet.name)
    if option.all(RuleAction, name="graft_weapon") and not _magical_weapons(sheet):
        raise refuse("dw-grafting.none", name=sheet.name)
    if any(each.until == "shape_ends" for each in option.modifiers) and not sheet.shapeshifted:
        raise refuse("dw-shape.none", name=sheet.name)
