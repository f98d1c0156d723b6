"""What each game's forms and sheets need to set a scene."""

FOE = {
    "aquelarre": {"destreza": 5, "resistencia": 50},
    "sketchthulhu": {"cuerpo": 6, "mente": 5},
    "dungeon_world": {"hp": 50, "damage": "d6"},
}
LIFE = {"aquelarre": "resistencia", "sketchthulhu": "vida", "dungeon_world": "hp"}  # its box in a foe's editor
DEAD = {
    "aquelarre": {"destreza": {"now": 0}},
    "sketchthulhu": {"vida": -7},
    "dungeon_world": {"hp": 0, "state": "dead"},
}


async def ambush(gm, game, **foe):
    """A fight that opens with no dice."""
    await gm.do("/combat start ambush:party")
    await gm.do("/combat add")
    seen = await gm.fill(**{"name": "Ogro", **FOE[game], **foe})
    assert not seen.refused, seen
    if game == "sketchthulhu":
        await give_details(gm, vida_max=90)


async def give_details(narrator, **details):
    """Fill in the second form of the Sketchthulhu NPCs that have just come in."""
    await narrator.press("detalles")
    seen = await narrator.fill(**details)
    assert not seen.refused, seen
    return seen
