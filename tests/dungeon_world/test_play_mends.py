"""One action must not undo or garble what another did."""

from tests.dungeon_world.test_spells import GAME, cast, caster, foes_hp, orcs


async def test_a_reroll_cannot_bring_back_a_monster_that_a_drain_destroyed(table):
    await caster(table.ana, "consume_unlife", of="cleric")
    await table.bruno.give(GAME, race="human", hp=2)
    await orcs(table, 1)
    await table.bruno.do("/dw golpe", [9])
    post = table.bruno.posts[0]
    (reroll,) = [each for each in post.controls if "repetir el daño" in getattr(each, "label", "")]
    await cast(table.ana, "Consumir a los muertos")
    assert "ya se ha usado" in (await table.bruno.click(post, reroll)).refusal
    assert await foes_hp(table) == [0]


async def test_a_followers_profile_keeps_a_subclass_that_is_a_class(table):
    pip = {"id": 1, "name": "Pip", "follower_class": "warrior", "base_hp": 12, "hp": 12, "subclass": "druid"}
    await table.ana.give(GAME, followers=[pip])
    await table.ana.do("/dw seguidor ver")
    await table.ana.press("Perfil")
    await table.ana.fill(personality="Terco")
    assert (await table.ana.sheet()).followers[0].subclass == "druid"
