"""Forms, imports and exports."""

import pytest

from bot import i18n
from bot.core import limits
from bot.core.content import check_pack, decode, kinds_of, read_pack, shipped, write_packs, written
from bot.core.state import StoredEntry
from bot.core.ui import Answer, Pick, Refusal, Reply, Route, plain
from bot.engine.messages import present
from bot.features.library.entry_form import EntryForm
from bot.features.library.files import read_upload
from bot.systems import load_games
from tests.harness.playing import check_limits

GAMES = [game.id for game in load_games()]
PACK = """game = "aquelarre"

[foe.nino]
name = { es = "El niño del pozo", en = "The boy in the well" }
text = "“¿Señor?”, dice."
destreza = 3
resistencia = 12

[note.carta]
name = "La carta"
text = '''Primera línea.
@everyone **Segunda**.'''
picture = "https://example.org/carta.png"

[table.ruidos]
name = "Ruidos"
rows = ["1-5 Nada", { es = "6 Un llanto", en = "6 Weeping" }]
"""


def everything_shipped(game):
    return [entry for kind in kinds_of(game).values() for entry in shipped(kind, game)]


async def test_a_pack_is_previewed_imported_exported_and_undone(sit, upload):
    t = await sit()
    preview = await upload(t.gm, PACK.replace("\n", "\r\n").encode("cp1252"))
    assert "Añade 3: El niño del pozo: Destreza" in preview
    assert await t.documents(StoredEntry) == []
    assert (await t.gm.press("Importar")).private
    exported = (await t.gm.do("/library export")).files["library.toml"]
    assert read_pack(exported.decode()) == read_pack(PACK)

    assert "Sustituye 1: El niño del pozo" in await upload(t.gm, exported.replace(b"= 12", b"= 13"))
    await t.gm.press("Importar")
    assert "Resistencia: 13" in await t.gm.do("/library show entry:the boy in the well")
    await t.gm.undo()
    assert "Resistencia: 12" in await t.gm.do("/library show entry:niño")
    await t.gm.undo()
    assert await t.documents(StoredEntry) == []


async def test_a_faulty_pack_names_each_line_and_changes_nothing(sit, upload):
    t = await sit()
    assert "le corresponde a quien dirige" in (await upload(t.ana, PACK)).refusal
    seen = await upload(t.gm, PACK.replace("= 12", "= 900").replace("picture", "imagen").replace("1-5", "1-4"))
    assert "Línea 7 · foe.nino · resistencia: no puede pasar de 200" in seen.refusal
    assert "Línea 13 · note.carta · imagen" in seen
    assert "Línea 17 · table.ruidos · rows: con 1d6 puede salir 5" in seen
    assert "2 MB" in await upload(t.gm, b"#" * (limits.PACK_BYTES + 1))
    assert await t.documents(StoredEntry) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_pack_reads_the_same_however_it_was_saved(encoding, line_end):
    read = read_upload(PACK.replace("\n", line_end).encode(encoding), "pack.txt", "aquelarre", "foe")
    assert [each.entry() for each in read.filed] == read_pack(PACK)


@pytest.mark.parametrize("odd", ["镰猾溉辊", "👩‍🔬 ▰▰▱ ¶§¤", "Ph'nglui mglw'nafh"])
def test_utf_8_is_never_taken_for_another_encoding(odd):
    text = PACK.replace("“¿Señor?”, dice.", odd)
    assert decode(text.encode()) == text


def test_a_pack_may_name_its_game_as_people_write_it():
    assert check_pack('game = "Dungeon World"').game == "dungeon_world"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ('"La carta"', "“La carta”", 10, "comillas tipográficas"),
        ("[note.carta]", "[note.señal]", 9, "minúsculas sin tilde"),
        ("[note.carta]", "[foe.nino]", 9, "ya estaba escrito"),
        ("[note.carta]", "[nota.carta]", 9, "no es un tipo"),
        ("destreza = 3", "destreza\xa0= 3", 6, "espacio de no separación"),
        ("aquelarre", "ajedrez", 1, "sketchthulhu"),
        ("destreza = 3\n", "", 3, "falta"),
    ],
)
def test_a_slip_in_a_pack_is_named(old, new, line, cause):
    [fault] = check_pack(PACK.replace(old, new)).faults
    assert fault.line == line
    assert cause in plain(fault.cause, "es")


@pytest.mark.parametrize("game", GAMES)
def test_every_shipped_entry_survives_packs_of_any_size(game):
    entries = everything_shipped(game)
    packs = write_packs(game, [(entry.KIND, written(entry)) for entry in entries], 8000)
    assert max(map(len, packs)) <= 8000
    again = [entry for pack in packs for entry in read_pack(pack.decode())]
    assert {each.reference: each for each in again} == {each.reference: each for each in entries}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.slow
def test_every_shipped_entry_has_a_card_and_a_form_that_keeps_it(game, language):
    for entry in everything_shipped(game):
        form = EntryForm(type(entry), language, entry)
        for reply in (Reply([entry.card()], form.menu("x", Route("x"))), Reply(form=(form.form(), Route("x")))):
            check_limits(present(reply, language)[0])
        inputs = [each for figure in entry.figures() for each in form.form([figure.field]).inputs]
        fields = {
            each.id: tuple(each.defaults()) if isinstance(each, Pick) else (each.shown,)
            for each in (*form.form().inputs, *inputs)
        }
        batch = form.read(Answer(fields=fields))
        assert (batch.faults, batch.entries) == ([], [entry])


async def test_the_form_writes_and_corrects_a_foe(sit):
    t = await sit()
    form = await t.gm.do("/library add kind:enemigo name:Oso")
    assert [each.label for each in form.form.inputs] == ["Nombre", "Destreza", "Resistencia", "Lucha", "Texto"]
    assert "no es un número" in (await t.gm.fill(destreza="mucha", resistencia=20)).refusal
    await t.gm.fill(destreza=4, resistencia=20, arms="Bestia")
    await t.gm.choose("Protección", "Inmune")
    assert "Protección: 1" in await t.gm.fill(protection=1, immune="sí")
    await t.gm.choose("Protección")
    await t.gm.fill(protection="")
    await t.gm.press("Editar")
    await t.gm.fill(resistencia=25)
    [filed] = await t.documents(StoredEntry)
    assert filed.data == {
        "key": "oso",
        "name": "Oso",
        "destreza": 4,
        "resistencia": 25,
        "arms": "beast",
        "immune": True,
    }


async def test_editing_a_shipped_entry_covers_it_and_keeps_its_other_language(sit):
    t = await sit("dungeon_world")
    assert "viene con el bot" in (await t.gm.do("/library remove entry:Goblin")).refusal
    before = await t.gm.at(language="en").do("/library show entry:Goblin")
    await t.gm.do("/library edit entry:Goblin")
    assert "Huele mal" in await t.gm.fill(text="Huele mal")
    assert (await t.gm.at(language="en").do("/library show entry:Goblin")).panels[0] == before.panels[0]
    assert "Huele mal" not in await t.ana.do("/library show entry:Goblin")


async def test_pasted_blocks_are_previewed_and_replace_their_namesakes(sit, upload):
    t = await sit()
    await upload(t.gm, PACK)
    await t.gm.press("Importar")
    await t.gm.do("/library import")
    seen = await t.gm.fill(blocks="EL NIÑO DEL POZO\nDestreza 4\nResistencia 1\n\nMastín\nDestreza 5\nResistencia 6")
    assert "Añade 1: Mastín" in seen
    assert "Sustituye 1: EL NIÑO DEL POZO" in seen
    await t.gm.press("Cancelar")
    assert "No hay ninguna entrada" in (await t.gm.do("/library show entry:Mastín")).refusal


async def test_a_full_library_refuses_more_and_lists_by_pages(sit, upload):
    t = await sit()
    await upload(t.gm, "".join(f'[note.n{n}]\nname = "Nota {n:04}"\n' for n in range(limits.ENTRIES)))
    await t.gm.press("Importar")
    assert "2000 entradas" in await t.gm.do("/library add kind:note name:Otra text:x")
    assert "Nota 0024" in await t.gm.do("/library list")
    assert "Nota 0025" in await t.gm.press("Siguientes")
    assert next(iter(await t.gm.suggestions("/library show entry:1999"))) == "Nota 1999 · Nota"


@pytest.mark.parametrize("line", ["{key} = 1", "[{key}]", "[[{key}]]", "a = {{ b = 1, {key} = 1 }}", "{key}"])
@pytest.mark.parametrize("part", ["a", ' "a.\\"" ', "'a'"])
def test_a_key_of_very_many_parts_is_refused_before_it_is_parsed(line, part):
    [fault] = check_pack('game = "aquelarre"\n' + line.format(key=".".join([part] * 2_000))).faults
    assert (fault.line, fault.cause.key) == (2, "pack-deep-key")


def test_validation_stops_early():
    entry = "[note.a]\nname = 'A'\naka = [{}]"
    assert len(check_pack(entry.format("0," * 1_000)).faults) == 20
    assert [fault.cause.key for fault in check_pack(entry.format("0," * 40_000)).faults] == ["entry-too-big"]
    with pytest.raises(Refusal, match=r"library-import\.too-many"):
        check_pack("".join(f"[note.n{n}]\n" for n in range(limits.ENTRIES + 1)))


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("[foe.a]\nname = 'A'\n[foe.a]\nname = 'B'\n", 3, "pack-syntax.twice"),
        ("[foe.a]\ntext = 'A'\ntext = '''\nB\n'''\nname = 'A'\n", 5, "pack-syntax.twice"),
        ("[foe.a]\nname = 'A'\nname = 'B'", 3, "pack-syntax.twice"),
        ("[foe.a]\naka = ['A',\nname = 'A'\nhp = 1\n", 3, "pack-syntax"),
    ],
)
def test_a_repeat_is_told_from_other_faults_of_syntax(text, line, cause):
    [fault] = check_pack(text).faults
    assert (fault.line, fault.cause.key) == (line, cause)
