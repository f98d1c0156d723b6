"""The arithmetic of `rules/`, on both sides of each limit."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from bot.core.ui import Refusal, Words, plain
from bot.systems.dungeon_world.content.catalogue import MODIFIERS, MOVES
from bot.systems.dungeon_world.content.entries import MoveEntry
from bot.systems.dungeon_world.content.gm_tables import Feature
from bot.systems.dungeon_world.content.terms import FIGURE
from bot.systems.dungeon_world.model.damage import Damage
from bot.systems.dungeon_world.model.fight import Foe
from bot.systems.dungeon_world.model.follower import Follower
from bot.systems.dungeon_world.model.injuries import Mending, Study, Wound
from bot.systems.dungeon_world.model.items import Item
from bot.systems.dungeon_world.model.member import Member
from bot.systems.dungeon_world.model.modifiers import Modifier, Quarry
from bot.systems.dungeon_world.model.moves import Companion, CustomMove
from bot.systems.dungeon_world.model.sheet import MOST_XP, Attempt
from bot.systems.dungeon_world.rules import bonuses, damage, falls, first_aid, healing, poisons, rests
from bot.systems.dungeon_world.rules.cover import starting_cover
from bot.systems.dungeon_world.rules.custom_moves import as_entry
from bot.systems.dungeon_world.rules.damage import Swing
from bot.systems.dungeon_world.rules.experience import mark_xp
from bot.systems.dungeon_world.rules.monster_building import figures_of
from bot.systems.dungeon_world.rules.plan import Aimed, Plan
from tests.dungeon_world.characters import character


def follower(**figures):
    return Follower(**{"name": "Bru", "follower_class": "protector", "base_hp": 8, "hp": 8} | figures)


def mending(**figures):
    return Mending(**{"injury": 1, "left": 3, "every": 60, "next_in": 60} | figures)


def plan_of(move="defy_danger", **figures):
    return Plan(move=move, **figures)


def said(lines):
    return [text for line in lines if (text := plain(line, "es"))]


# Rolls


@pytest.mark.parametrize(
    ("faces", "figures", "tier", "superb"),
    [
        ((3, 3), {}, "miss", False),
        ((3, 4), {}, "weak", False),
        ((4, 5), {}, "weak", False),
        ((5, 5), {}, "strong", False),
        ((5, 6), {}, "strong", False),
        ((6, 6), {}, "strong", True),
        ((6, 6), {"capped": True}, "weak", False),
        ((1, 1), {"capped": True}, "miss", False),
        ((1, 1), {"no_miss": True}, "weak", False),
        ((5, 5), {"no_miss": True}, "strong", False),
        ((6, 6), {"no_miss": True, "forced": "miss"}, "miss", False),
        ((6, 6), {"forced": "strong"}, "strong", False),
    ],
)
def test_the_outcome_of_a_total(faces, figures, tier, superb):
    plan = plan_of(**figures)
    assert (plan.tier(faces), plan.is_superb(faces)) == (tier, superb)


@pytest.mark.parametrize(
    ("advantage", "faces", "total", "dropped"),
    [(0, (2, 5, 4, 1), 11, None), (1, (5, 2, 6, 4, 1), 15, 1), (-1, (5, 2, 6, 4, 1), 11, 2)],
)
def test_two_dice_are_kept_and_the_extra_ones_keep_their_sign(advantage, faces, total, dropped):
    plan = plan_of(advantage=advantage, extra_dice=[4, -8])
    plan.add("FUE", 1)
    assert plan.sides() == (*[6] * (len(faces) - 2), 4, 8)
    assert (plan.total(faces), plan.dropped(faces)) == (total, dropped)


@pytest.mark.parametrize(("advantage", "extra_dice"), [(0, []), (1, [4]), (-1, [-4])])
def test_chances_count_every_roll(advantage, extra_dice):
    plan = plan_of(advantage=advantage, extra_dice=extra_dice)
    plan.add("FUE", 1)
    tiers = Counter(map(plan.tier, product(*(range(1, sides + 1) for sides in plan.sides()))))
    assert plan.chances() == {tier: Fraction(count, tiers.total()) for tier, count in tiers.items()}


@pytest.mark.parametrize(("faces", "hold"), [((3, 3), 1), ((3, 4), 4), ((5, 6), 6), ((6, 6), 0)])
def test_extra_hold_needs_some_hold_and_sure_hold_does_not(faces, hold):
    assert plan_of("defend", extra_hold=2, sure_hold=1, superb_no_hold=True).hold(faces) == hold
    assert plan_of("defend").hold((6, 6)) == 3


def test_a_written_move_picks_no_more_than_it_lists_and_otherwise_spends_its_hold():
    picking = as_entry(CustomMove(name="Truco", stat="dex", choices=["a", "b"], picks=[3, 1, 0], hold=[2, 1, 0]), None)
    results = [(each.picks, each.hold, each.options) for each in (picking.strong, picking.weak, picking.miss)]
    assert results == [(2, 2, ("#0", "#1")), (1, 1, ("#0", "#1")), (0, 0, ())]
    assert (picking.stats, picking.adds, picking.spend, picking.casts) == (("dex",), None, (), False)
    holding = as_entry(CustomMove(name="Truco", stat="nothing", choices=["a"], hold=[2, 1, 0]), None)
    assert (holding.stats, holding.adds, holding.spend) == ((), "nothing", ("#0",))


def test_a_written_spell_keeps_its_name_and_hold_and_takes_the_casting_moves_weak_hit():
    casting = character("wizard").repertoire.casting
    spell = as_entry(CustomMove(name="Chispa", choices=["a"], hold=[3, 2, 0], spell_level=1), casting)
    assert (spell.name, spell.casts, spell.options[0].name) == (Words("Chispa", "Chispa"), True, Words("a", "a"))
    assert (spell.weak.hold, spell.weak.options, spell.options[1:]) == (2, casting.weak.options, casting.options)


def test_a_written_move_may_give_hold_on_a_miss():
    assert Plan.of(None, CustomMove(name="Truco", stat="dex", hold=[3, 2, 1])).hold((1, 1)) == 1


def test_a_plan_keeps_a_copy_only_of_a_move_that_is_not_shipped():
    own, spell = MoveEntry.model_validate({"key": "acecho", "name": "Acecho"}), CustomMove(name="Chispa")
    assert Plan.of(own) == Plan(move="acecho", own_entry=own)
    assert Plan.of(MOVES.get("cast_prepared"), spell) == Plan(move="cast_prepared", custom=spell)


@pytest.mark.parametrize(
    ("move", "figures", "name"),
    [
        ("aid_or_interfere", {}, "Ayudar o interferir"),
        ("aid_or_interfere", {"variant": "interfere"}, "Interferir"),
        ("parley", {"variant": "aid"}, "Parlamentar"),
        ("cast_prepared", {"spell": Aimed(key="fireball")}, "Bola de fuego"),
        ("cast_prepared", {"custom": CustomMove(name="Chispa")}, "Chispa"),
    ],
)
def test_a_roll_is_named_after_its_spell_its_side_or_its_move(move, figures, name):
    assert plain(plan_of(move, **figures).name(), "es") == name


def bonus_of(sheet, **figures):
    plan = plan_of(stat="dex", **figures)
    bonuses.add_automatic(sheet, plan)
    return plan


@pytest.mark.parametrize(("weight", "bonus"), [(14, 0), (15, -1)])
def test_only_weight_beyond_the_load_is_a_burden(weight, bonus):
    assert bonus_of(character(items=[Item(name="Saco", weight=weight)])).bonus == bonus


@pytest.mark.parametrize(("kind", "stowed", "bonus"), [("thief", False, -1), ("thief", True, 0), ("fighter", False, 0)])
def test_clumsy_armour_hinders_whoever_wears_it_untrained(kind, stowed, bonus):
    armour = Item(name="Placas", armor=3, tags=["clumsy"], stowed=stowed)
    assert bonus_of(character(kind, items=[armour])).bonus == bonus


def test_each_injury_to_a_stat_takes_one_from_it():
    wounds = [Wound(injury=1, penalty="dex"), Wound(injury=2, penalty="dex"), Wound(injury=3, penalty="con")]
    sheet = character(debilities=["dex"], wounds=wounds, mending=[mending(penalty="dex")])
    assert [bonuses.stat_as_it_stands(sheet, stat) for stat in ("str", "dex", "con")] == [2, -3, 0]
    assert bonus_of(sheet).bonus == -4


def test_a_modifier_counts_where_it_applies_and_only_a_forward_is_spent():
    sheet = character()
    sheet.add_modifier(Modifier(name="a", value=1, ongoing=True))
    forward = sheet.add_modifier(Modifier(name="b", value=2, die=4, applies=["dex"]))
    sheet.add_modifier(Modifier(name="c", value=4, applies=["str"]))
    asked = sheet.add_modifier(Modifier(name="d", value=8, die=6, conditional=True))
    plan = bonus_of(sheet)
    assert (plan.bonus, plan.extra_dice, plan.costs.modifiers) == (3, [4], [forward.id])
    [offer] = bonuses.own_offers(sheet, plan)
    offer.take(plan)
    assert (plan.bonus, plan.extra_dice, plan.costs.modifiers) == (11, [4, 6], [forward.id, asked.id])


@pytest.mark.parametrize(
    ("xp", "points", "now", "ready"),
    [
        (6, 1, 7, False),
        (7, 1, 8, True),
        (9, -1, 8, False),
        (8, 0, 8, False),
        (1, -2, 0, False),
        (999, 1, MOST_XP, True),
    ],
)
def test_a_level_is_offered_on_gaining_its_cost(xp, points, now, ready):
    sheet = character(xp=xp)
    told = plain(mark_xp(sheet, points), "es")
    assert (sheet.xp, " · " in told) == (now, ready)
    assert f"{xp} → {now}" in told


def test_a_thief_starts_with_more_cover():
    assert [starting_cover(character(kind)) for kind in ("thief", "fighter", "Monje")] == [3, 2, 2]


# Damage


@pytest.mark.parametrize(
    ("total", "figures", "taken"),
    [
        (1, {}, 0),
        (2, {}, 0),
        (3, {}, 1),
        (9, {}, 6),
        (3, {"piercing": 1}, 2),
        (3, {"piercing": 5}, 3),
        (3, {"tags": ["ignores_armor"]}, 3),
    ],
)
def test_a_foe_takes_what_passes_its_armour_up_to_its_pg(total, figures, taken):
    foe, blow = Foe(id=1, name="Orco", hp=6, max_hp=6, armor=2), Damage(formula="d8", **figures)
    assert damage.taken_by_foe(foe, blow, total) == taken
    assert damage.taken_by_foe(foe.model_copy(update={"unrated": True}), blow, total) == 0


def test_halves_round_down_and_each_further_attacker_adds_one():
    assert [damage.halved(total) for total in (0, 1, 2, 7)] == [0, 0, 1, 3]
    assert [damage.of_several(Damage(formula="d6"), n).formula for n in (1, 2, 4)] == ["d6", "d6+1", "d6+3"]


def blow_of(sheet, swing, *chosen):
    return damage.blow(sheet, swing.weapon, "", damage.counted_bonuses(sheet, swing, chosen))


def test_a_blow_adds_the_weapon_the_moves_and_what_is_called_on():
    sword = Item(name="Espada", damage=2, piercing=1, tags=["close", "messy"])
    sheet = character(learned=["merciless"], damage_bonus=1, companion=Companion(ferocity=4))
    sheet.add_modifier(Modifier(name="Furia", die=6, dice=2, value=-5, applies=["damage"]))
    swing = Swing("melee", sword)
    assert blow_of(sheet, swing) == Damage(formula="1d10+1d4+2d6-2", piercing=1, tags=["messy"])
    assert blow_of(sheet, swing, "companion").formula == "1d10+1d4+2d6+2"
    assert blow_of(character(), Swing("melee")) == Damage(formula="1d10")
    assert damage.added(damage.general_bonuses(sheet)) == "+1d4"


@pytest.mark.parametrize(
    ("how", "move", "tags", "formula"),
    [
        ("melee", "backstab", ["precise"], "1d10+1d6"),
        ("melee", "backstab", ["close"], "1d10"),
        ("melee", "hack_and_slash", ["precise"], "1d10"),
        ("ranged", "volley", ["near"], "1d10+2"),
    ],
)
def test_extra_damage_needs_its_attack_its_move_and_its_weapon(how, move, tags, formula):
    sheet = character("thief", race="halfling", learned=["cheap_shot"])
    assert blow_of(sheet, Swing(how, Item(name="Arma", tags=tags), move)).formula == formula
    assert damage.general_bonuses(sheet) == []


@pytest.mark.parametrize(("foe", "formula"), [(1, "1d10+3"), (2, "1d10")])
def test_a_bonus_against_one_monster_counts_on_no_other(foe, formula):
    sheet = character()
    sheet.add_modifier(Modifier(name="Presa", value=3, applies=["damage"], against=Quarry(fight="f", foe=1)))
    assert blow_of(sheet, Swing("melee", targets=[Quarry(fight="f", foe=foe)])).formula == formula


@pytest.mark.parametrize("ongoing", [False, True])
def test_a_conditional_bonus_counts_when_called_on_and_only_a_forward_is_spent(ongoing):
    sheet, swing = character(), Swing("melee")
    held = sheet.add_modifier(Modifier(name="Presa", value=3, applies=["damage"], conditional=True, ongoing=ongoing))
    [offered] = damage.optional_bonuses(sheet, swing)
    assert (offered.label, offered.modifier) == ("Presa", None if ongoing else held.id)
    assert [blow_of(sheet, swing, *chosen).formula for chosen in ([], [offered.key])] == ["1d10", "1d10+3"]


def test_a_moves_conditional_damage_and_piercing_wait_to_be_called_on():
    effect = {"effect": "extra_damage", "value": 1, "piercing": 2, "when": "por sorpresa"}
    sheet, swing = character(), Swing("melee")
    sheet.learn(MoveEntry.model_validate({"key": "acecho", "name": "Acecho", "effects": [effect]}))
    [offered] = damage.optional_bonuses(sheet, swing)
    assert (blow_of(sheet, swing), damage.general_bonuses(sheet)) == (Damage(formula="1d10"), [])
    assert blow_of(sheet, swing, offered.key) == Damage(formula="1d10+1", piercing=2)


@pytest.mark.parametrize(
    ("foes", "called", "formula"),
    [([1], False, "1d10+2d4"), ([2], False, "1d10-4"), ([], True, "1d10+2d4"), ([], False, "1d10-4")],
)
def test_exterminatus_adds_2d4_against_its_enemy_and_takes_4_against_any_other(foes, called, formula):
    sheet, swing = character(), Swing("melee", targets=[Quarry(fight="f", foe=foe) for foe in foes])
    sheet.add_modifier(Modifier.of(MODIFIERS.get("sworn_foe"), Quarry(fight="f", foe=1)))
    chosen = [bonus.key for bonus in damage.optional_bonuses(sheet, swing) if called]
    assert blow_of(sheet, swing, *chosen).formula == formula


def test_a_warrior_adds_their_rank_when_called_on():
    sheet, swing = character(followers=[follower(follower_class="warrior", level=3)]), Swing("melee")
    [offered] = damage.optional_bonuses(sheet, swing)
    assert [blow_of(sheet, swing, *chosen).formula for chosen in ([], [offered.key])] == ["1d10", "1d10+3"]


@pytest.mark.parametrize(
    ("kind", "key", "formula", "tags"),
    [
        ("paladin", "argo_thaan", "1d12", []),
        ("fighter", "argo_thaan", "1d10", []),
        ("fighter", "club", "1d10", []),
        ("barbarian", "club", "1d10", ["messy", "forceful"]),
    ],
)
def test_a_weapons_die_and_tags_depend_on_who_wields_it(kind, key, formula, tags):
    assert blow_of(character(kind), Swing("melee", Item.listed(key))) == Damage(formula=formula, tags=tags)


def test_only_armour_with_a_condition_is_called_on():
    sheet = character("thief", learned=["underdog", "steel_hide"])
    assert [value for _, value in damage.optional_armor(sheet).values()] == [1]


def test_a_protector_and_an_animal_may_be_called_on_as_armour():
    sheet = character(followers=[follower(id=7, level=3, rank_spent=1)], companion=Companion(armor=1))
    assert {key: value for key, (_, value) in damage.optional_armor(sheet).items()} == {"7": 2, "companion": 1}
    assert damage.optional_armor(character(companion=Companion())) == {}


@pytest.mark.parametrize(
    ("surfaces", "faces", "kept", "hurt"),
    [
        ([], (5,), [True], 4),
        ([], (1,), [True], 0),
        (["soft"], (5, 3), [False, True], 2),
        (["soft"], (3, 5), [True, False], 2),
        (["soft"], (3, 3), [True, False], 2),
        (["hard"], (3, 5), [False, True], 4),
        (["sharp"], (3, 5), [True, True], 7),
        (["hard", "sharp"], (5, 3, 1), [True, False, True], 5),
    ],
)
def test_the_ground_decides_which_dice_of_a_fall_count(surfaces, faces, kept, hurt):
    assert falls.fall_dice("modest", surfaces) == (8,) * len(faces)
    assert falls.fall_dice("great", surfaces) == ()
    assert falls.kept_dice(surfaces, faces) == kept
    assert falls.fall_damage(surfaces, faces, 1, 2) == hurt
    assert falls.fall_damage(surfaces, faces, 0, 99) == 0


@pytest.mark.parametrize(
    ("figures", "formula"),
    [
        ({}, "d8"),
        ({"steps": 1}, "d10"),
        ({"steps": 2}, "d12"),
        ({"steps": 3}, "d12"),
        ({"steps": -2}, "d4"),
        ({"steps": -3}, "d4"),
        ({"edge": 1, "damage": 2}, "b[2d8]+2"),
        ({"edge": -1, "damage": -2}, "w[2d8]-2"),
    ],
)
def test_a_monsters_die_stays_between_d4_and_d12(figures, formula):
    assert figures_of([feature(die=8), feature(**figures)])["damage"] == formula


def feature(**figures):
    return Feature(label=Words("a"), **figures)


def test_a_monster_adds_up_its_answers_and_the_last_of_each_group():
    first = feature(die=6, hp=3, piercing=1, tags=["horde"], ranges=["close"])
    replaced, last = feature(group="g", armor=1, tags=["small"]), feature(group="g", armor=3, hp=4, tags=["horde"])
    figures = figures_of([first, replaced, last, feature(damage_tags=["messy"], piercing=2)])
    lists = {"damage_tags": ["messy"], "ranges": ["close"], "tags": ["horde"]}
    assert figures == {"hp": 7, "armor": 3, "damage": "d6", "piercing": 3, **lists}


def test_a_poison_is_safe_if_it_is_ones_own_or_mastered():
    tagit, root = Item.listed("tagit"), Item.listed("goldenroot")
    thief, master = character("thief", traits=["poison-tagit"]), character("thief", learned=["poison_master"])
    assert [poisons.is_safe(thief, each) for each in (tagit, root, Item(name="Agua"))] == [True, False, True]
    assert [bool(poisons.handle(thief, root)) for _ in range(2)] == [True, True]
    assert [bool(poisons.handle(master, root)) for _ in range(2)] == [True, False]
    assert (poisons.known(thief, True), poisons.known(thief, False)) == (["tagit"], ["tagit", "goldenroot"])
    assert thief.poisons_used == ["goldenroot"]
    assert "Ana" in plain(poisons.handle(thief, root), "es")


@pytest.mark.parametrize(("tags", "told"), [(["applied"], True), (["touch"], False)])
def test_envenom_tells_only_of_an_applied_poison(tags, told):
    sheet = character("thief", learned=["envenom"])
    assert bool(said([poisons.handle(sheet, Item(name="Ponzoña", tags=tags))])) == told


# Healing


@pytest.mark.parametrize(("amount", "hp", "state"), [(0, 0, "stable"), (1, 1, "up"), (8, 8, "up"), (9, 8, "up")])
def test_any_healing_wakes_and_none_passes_the_maximum(amount, hp, state):
    body = follower(hp=0, state="stable", rank_spent=1, mending=[mending()])
    told = said(healing.heal(body, amount))
    assert (body.hp, body.state, body.treated, body.rank_spent) == (hp, state, bool(amount), int(not amount))
    assert bool(body.mending) == (hp < 8)
    assert told[0] == f"PG 0 → {hp}"


@pytest.mark.parametrize(("knocked_out", "lines"), [(False, 2), (True, 1)])
def test_healing_tells_of_waking_unless_something_else_keeps_them_unconscious(knocked_out, lines):
    assert len(said(healing.heal(follower(hp=0, state="stable", knocked_out=knocked_out), 1))) == lines


@pytest.mark.parametrize(("amount", "bonus"), [(1, 1), (2, 0)])
def test_knowledge_of_a_wound_lasts_until_full_pg(amount, bonus):
    body = follower(hp=6, studied_by=[Study(name="Ana", bonus=1)])
    healing.heal(body, amount)
    assert body.knowledge_of("Ana") == bonus


def test_two_treatments_pay_together_and_the_one_that_ends_is_told_after_the_pg():
    body = follower(hp=1, mending=[mending(left=1), mending(points=2)])
    told = said(healing.pass_minutes(body, 60))
    assert (body.hp, [each.left for each in body.mending]) == (4, [1])
    assert (told[0], len(told)) == ("🩹 PG 1 → 4", 2)


@pytest.mark.parametrize(("scar", "scars"), [(None, (1, 2)), ("visible", (2, 2)), ("hidden", (1, 3))])
def test_a_treatment_leaves_its_scar(scar, scars):
    body = follower(mending=[mending(scar=scar, penalty="dex")], visible_scars=1, hidden_scars=2)
    assert len(said(healing.whole_again(body))) == 2 + bool(scar)
    assert (body.visible_scars, body.hidden_scars) == scars
    full = follower(mending=[mending(scar=scar)], visible_scars=FIGURE, hidden_scars=FIGURE)
    healing.whole_again(full)
    assert (full.visible_scars, full.hidden_scars) == (FIGURE, FIGURE)


@pytest.mark.parametrize(
    ("minutes", "hp", "left", "next_in"), [(19, 1, 5, 1), (20, 3, 3, 60), (79, 3, 3, 1), (80, 5, 1, 60), (139, 5, 1, 1)]
)
def test_a_treatment_pays_on_the_minute(minutes, hp, left, next_in):
    body = follower(hp=1, mending=[mending(left=5, points=2, next_in=20)])
    healing.pass_minutes(body, minutes)
    assert (body.hp, body.mending[0].left, body.mending[0].next_in) == (hp, left, next_in)


@pytest.mark.parametrize(
    ("figures", "left", "stop", "hp", "goes_on"),
    [
        ({"hp": 1}, 5, 140, 6, False),
        ({"hp": 1}, 4, 80, 5, False),
        ({"hp": 4}, 9, 80, 8, False),
        ({"hp": 3}, 9, 140, 8, False),
        ({"hp": 7}, 9, 20, 8, False),
        ({"hp": 0, "state": "stable"}, 5, 20, 2, True),
        ({"hp": 1, "faint_minutes": 30}, 5, 30, 3, True),
        ({"hp": 0, "state": "dying"}, 5, 500, 0, True),
    ],
)
def test_time_stops_when_a_treatment_ends_or_the_body_is_whole_or_wakes(figures, left, stop, hp, goes_on):
    body = follower(mending=[mending(left=left, points=2, next_in=20)], **figures)
    assert healing.changes_with_time(body) == (body.state != "dying")
    assert (healing.next_stop(body, 500), healing.next_stop(body, 19)) == (stop, 19)
    healing.pass_minutes(body, stop)
    assert (body.hp, bool(body.mending), body.faint_minutes) == (hp, goes_on, 0)


@pytest.mark.parametrize("figures", [{"hp": 7}, {"hp": 0, "state": "stable"}])
@pytest.mark.parametrize("most", [61, 500])
def test_a_single_pg_is_enough_to_be_whole_or_to_wake(figures, most):
    assert healing.next_stop(follower(mending=[mending()], **figures), most) == 60


@pytest.mark.parametrize(("minutes", "knocked_out", "wakes"), [(4, False, False), (5, False, True), (5, True, False)])
def test_a_faint_ends_with_its_last_minute(minutes, knocked_out, wakes):
    body = follower(faint_minutes=5, knocked_out=knocked_out)
    assert bool(said(healing.pass_minutes(body, minutes))) == wakes


@pytest.mark.parametrize("state", ["dying", "dead"])
def test_the_dying_and_the_dead_neither_heal_nor_rest(state):
    sheet = character(hp=0, state=state)
    with pytest.raises(Refusal) as refused:
        healing.require_healable(Member(sheet))
    assert "Ana" in plain(refused.value.text, "es")
    assert (rests.rest(sheet, 5), sheet.hp) == ([], 0)


@pytest.mark.parametrize(
    ("state", "is_follower", "cause"),
    [
        ("dying", False, "dw-last-breath-first"),
        ("dying", True, "dw-follower-fate-first"),
        ("doomed", False, "dw-is-doomed"),
        ("dead", False, "dw-is-dead"),
    ],
)
def test_healing_is_refused_with_its_cause(state, is_follower, cause):
    member = Member(character(hp=0, state=state))
    if is_follower:
        member = Member(character(), follower(hp=0, state=state))
    with pytest.raises(Refusal) as refused:
        healing.require_healable(member)
    assert refused.value.text.key == cause


@pytest.mark.parametrize(("most", "wound", "night"), [(1, 1, 1), (4, 1, 2), (5, 2, 3), (100, 25, 50), (101, 26, 51)])
def test_a_quarter_and_a_half_of_the_maximum_round_up(most, wound, night):
    body = follower(base_hp=most, hp=1)
    assert first_aid.wound_heals(Member(character(), body)) == wound
    assert (rests.nights_healing(body, 0), rests.nights_healing(body, 2)) == (night, night + 2)


@pytest.mark.parametrize(
    ("benefits", "side_effects", "left", "every"),
    [([], [], 5, 60), (["more", "more"], ["slow"], 7, 120), (["faster"], [], 5, 30), (["faster"] * 3, [], 5, 7)],
)
def test_what_first_aid_leaves_mending(benefits, side_effects, left, every):
    wanted = Mending(injury=4, left=left, points=2, every=every, next_in=every)
    assert first_aid.mending_of(4, [2, 3], benefits, side_effects) == wanted


def test_a_faint_lasts_at_least_a_minute():
    assert [first_aid.faint_minutes(3, constitution) for constitution in (-1, 1, 2, 3)] == [4, 2, 1, 1]


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        ({"hp": 7}, None),
        ({"hp": 8}, "unhurt"),
        ({"hp": 7, "treated": True}, "treated"),
        ({"hp": 0, "state": "stable"}, None),
        ({"hp": 0, "state": "dying"}, "dying"),
        ({"hp": 0, "state": "dead"}, "gone"),
    ],
)
def test_only_a_living_patient_with_an_untreated_injury_is_treated(figures, cause):
    patient = follower(injury=2, **figures)
    found = first_aid.untreatable(character(), Member(character(), patient))
    assert (found and found.key) == (cause and f"dw-untreatable.{cause}")
    assert (first_aid.awaits_treatment(patient, 2), first_aid.awaits_treatment(patient, 1)) == (not cause, False)


@pytest.mark.parametrize(("name", "injury", "allowed"), [("Bru", 2, False), ("Bru", 1, True), ("Lia", 2, True)])
def test_a_healer_has_one_try_on_each_injury_and_none_on_their_own(name, injury, allowed):
    healer = character(hp=1, attempts=[Attempt(name=name, injury=injury)])
    assert (first_aid.untreatable(healer, Member(character(), follower(hp=1, injury=2))) is None) == allowed
    assert first_aid.untreatable(healer, Member(healer)).key == "dw-untreatable.oneself"


@pytest.mark.parametrize(("count", "room"), [(9, True), (10, False)])
def test_a_body_holds_ten_treatments_and_ten_wounds(count, room):
    member = Member(character(), follower(hp=1, mending=[mending()] * count, wounds=[Wound(injury=1)] * count))
    assert (first_aid.untreatable(character(), member) is None, first_aid.can_take_wound(member)) == (room, room)


@pytest.mark.parametrize(("days", "wounds", "hp"), [(0, [1, 2], 3), (1, [1], 3), (2, [], 3), (3, [], 25)])
def test_each_day_of_rest_takes_a_wound_before_any_heals(days, wounds, hp):
    sheet = character(hp=3, wounds=[Wound(injury=1), Wound(injury=2)], knocked_out=True, companion_hurt=True)
    assert len(said(rests.recuperate(sheet, days))) == days
    assert ([each.injury for each in sheet.wounds], sheet.hp) == (wounds, hp)
    assert sheet.knocked_out is sheet.companion_hurt is (days == 0)


def test_rest_gives_an_unhurt_protector_their_rank_back():
    body = follower(rank_spent=1)
    assert (rests.rest(body, 4), body.rank_spent) == ([], 0)


@pytest.mark.parametrize(
    ("days", "healer", "cured", "left"), [(1, False, 0, 2), (2, False, 1, 0), (1, True, 1, 0), (4, True, 2, 1)]
)
def test_a_debility_takes_three_days_or_two_with_a_healer(days, healer, cured, left):
    sheet = character(rest_days=1)
    assert (rests.convalesce(sheet, days, healer=healer), sheet.rest_days) == (cured, left)


def test_rations_are_counted_by_use_or_by_piece():
    packed, loose = Item(id=1, name="a", uses=5, tags=["ration"]), Item(id=2, name="b", quantity=2, tags=["ration"])
    assert rests.rations_of(character(items=[packed, loose, Item(id=3, name="c", uses=9)])) == 7
