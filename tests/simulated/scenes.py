"""What the screenshots show. A scene plays with scripted dice, and awaits `shoot` for each column of its picture."""

SWORD = {"id": 1, "key": "espada", "kind": "melee", "multiplier": 2}
PREP = """Sectario
Cuerpo 7, Mente 5, Vida 9
Armas: cuchillo

Anselmo Brea, 58 años, farero
FUE 60 CON 55 TAM 65 DES 50 INT 60 POD 70 PV 12
Escopeta 40%, daño 4D6
"""


async def hero(table, shoot):
    ana = table.ana
    await ana.give("aquelarre", name="Elvira")
    await ana.do("/tirar Percepción-1 suerte:2", [7])
    await ana.do("/combate añadir")
    await ana.fill(name="Bandido", destreza=5, resistencia=8)
    await shoot(ana, -2, -1)
    await ana.press("Atacar", [2, 3])
    await ana.press("DES −1 · PER −2")
    await shoot(ana, -1)


async def roll(table, shoot):
    await table.ana.do("/tirar 4d6kh3+2 trepar la muralla", [5, 2, 6, 4])
    await table.bruno.give("sketchthulhu", name="Evaristo Luján")
    await table.bruno.do("/tirar Bibliotecas", [1, 3])
    await shoot(table.ana, 0, -1)


async def sheet(table, shoot):
    await table.ana.give("dungeon_world", "thief", name="Sira Dedoslargos", hp=15, xp=3, coins=10)
    await table.ana.do("/ficha ver")
    await shoot(table.ana, -1)


async def wizard(table, shoot):
    ana = table.ana
    await ana.do("/ficha nueva juego:Aquelarre nombre:Aldonza", [2, 8, 6, 4, 3, 6, 5])
    await shoot(ana, -1)
    await ana.press("DES 8 · PER 6 · ING 4")
    await ana.choose("Espada", "Daga")
    await shoot(ana, -1)


async def aquelarre(table, shoot):
    ana = table.ana
    await ana.give("aquelarre", name="Aldonza", items=[SWORD, {"id": 2, "key": "escudo", "kind": "shield"}])
    await ana.do("/combate añadir")
    await ana.fill(name="Bandido", destreza=5, resistencia=8, count=2)
    await ana.press("Atacar: Bandido 1", [6, 4])
    await shoot(ana, -1)


async def sketchthulhu(table, shoot):
    ana, bruno, gm = table.ana, table.bruno, table.gm
    await table.seat_gm()
    await ana.give("sketchthulhu", name="Inés Valcárcel", items=[{"weapon": "light", "in_hand": True}])
    await bruno.give("sketchthulhu", name="Evaristo Luján", items=[{"weapon": "rifle", "loaded": 5, "in_hand": True}])
    await gm.do("/combate añadir")
    await gm.fill([5, 4, 2, 3], name="Sectario", cuerpo=7, mente=5, weapon="Arma ligera", count=2)
    await bruno.press("Sectario 1", [2, 3])
    await shoot(ana, -1)


async def dungeon_world(table, shoot):
    ana, bruno, gm = table.ana, table.bruno, table.gm
    await table.seat_gm()
    await ana.give("dungeon_world", "thief", name="Sira Dedoslargos", hp=15)
    await bruno.give("dungeon_world", name="Beltrán")
    await gm.do("/combate añadir")
    await gm.fill(name="Ogro", hp=12, armor=1, damage="d8+2")
    await bruno.press("Saja-raja", [5, 4])
    await shoot(bruno, -1)
    await bruno.press("+1d6", [6, 3])
    await shoot(bruno, -2, -1)


async def gamebook(table, shoot):
    ana = table.ana
    await ana.give("aquelarre", name="Elvira")
    await ana.do("/librojuego empezar")
    await ana.press("Seguir los martillazos")
    await ana.press("Hacer las preguntas")
    await shoot(ana, -1)
    await ana.press("Ver el cuerpo")
    await shoot(ana, -1)


async def level_up(table, shoot):
    ana = table.ana
    await ana.give("dungeon_world", "thief", name="Sira Dedoslargos", xp=9)
    await ana.do("/dw nivel")
    await shoot(ana, -1)
    await ana.press("DES")
    await shoot(ana, -1)


async def import_preview(table, shoot):
    gm = table.gm
    await gm.do("/mesa preparar dj:gm juego:Sketchthulhu")
    await gm.do("/biblioteca importar")
    await gm.fill(blocks=PREP)
    await shoot(gm, -1)


async def say(table, shoot):
    ana = table.ana
    await ana.give("dungeon_world", "thief", name="Sira Dedoslargos")
    await ana.do("/decir Salto al otro tejado sin mirar abajo. [[Desafiar el peligro DES]]", [4, 3])
    await shoot(ana, -1)


SCENES = [hero, roll, sheet, wizard, aquelarre, sketchthulhu, dungeon_world, gamebook, level_up, import_preview, say]
