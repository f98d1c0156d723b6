"""A form that was opened before its boxes changed is refused, and never read as if they had been left empty."""

from dataclasses import replace


def as_it_once_was(player, **renamed):
    """Give the boxes of the player's open form the ids that an earlier version gave them."""
    form, post = player._form
    inputs = [replace(each, custom_id=renamed.get(each.custom_id, each.custom_id)) for each in form.inputs]
    player._form = replace(form, inputs=inputs), post


async def test_a_number_that_the_form_did_not_have_is_not_reset(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/sheet item add name:Espada")
    before = (await table.ana.sheet()).items
    await table.ana.do("/sheet item edit name:Espada")
    as_it_once_was(table.ana, multiplier="figure")
    assert "ha cambiado desde" in (await table.ana.fill()).refusal
    assert (await table.ana.sheet()).items == before


async def test_a_box_that_an_entry_no_longer_has_is_not_dropped(table):
    await table.seat_gm()
    await table.ana.give("aquelarre")
    await table.gm.do("/library add kind:foe name:Lobo")
    as_it_once_was(table.gm, text="figures")
    assert "ha cambiado desde" in (await table.gm.fill(destreza=5, resistencia=6, figures="Protección: 2")).refusal


async def test_an_aquelarre_item_takes_its_figures_as_people_type_them_and_one_of_a_stack_changes(table):
    await table.ana.give("aquelarre")
    await table.ana.do("/sheet item add name:Antorcha quantity:2")
    await table.ana.do("/sheet item edit name:Antorcha")
    assert "Sin cambios: 1" in await table.ana.fill(name="Tea", kind="melee", multiplier="x3", protection=0)
    assert [item.multiplier for item in (await table.ana.sheet()).items if item.name == "Tea"] == [3]
