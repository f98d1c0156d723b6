"""`cubilete play`, from typed lines to what is printed."""

import io
import json
import subprocess
import sys

import pytest
from PIL import Image
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from rich.console import Console

from bot.core.state import Sheet
from bot.terminal.game import Game
from bot.terminal.keyboard import Keyboard, Script
from tests.harness.playing import TESTS

WIZARD_DICE = [2, 8, 6, 4, 3, 6, 5]
ALDONZA = "/ficha nueva Aquelarre\nDES 8 · PER 6\nespada, daga\nsiguiente\nponer nombre\nAldonza\n"
BANDIT = "/combate añadir\nBandido\n5\n6\n\n\n"


@pytest.fixture
def play(table, monkeypatch):
    """Each call is a new start on the same database."""
    monkeypatch.chdir(table.folder)

    async def play(script, dice=(), *, attended=False, colour=False, width=80):
        console = Console(file=io.StringIO(), width=width, color_system="truecolor" if colour else None)
        lines = Script(script.split("\n"), console)
        lines.attended = attended
        table.load_dice(dice)
        await Game(table.engine, lines, console, "es").run()
        print(output := console.file.getvalue())
        table.require_no_failure()
        assert table.dice_left() == []
        return output

    return play


def last(output):
    """The answer to the last line."""
    return output.rpartition(" › ")[2].partition("\n")[2]


async def test_a_lone_reader_makes_a_character_wins_a_fight_and_ends_a_chapter(play):
    ending = "atacar\n/aquelarre capítulo 6\nIngenio 4\n/aquelarre marcapáginas 17\n/ficha ver"
    output = await play(ALDONZA + BANDIT + ending, [*WIZARD_DICE, 6])
    assert "⛔" not in output
    assert "Victoria" in output
    assert "Capítulo 2" in last(output)
    assert [line for line in output.splitlines() if line.split()[1:] == ["Destreza", "Percepción", "Ingenio"]]


@pytest.mark.parametrize(
    ("before", "dice", "shown"),
    [
        ("", [], "/ficha nueva"),
        ("/ficha nueva aquelarre\n1", WIZARD_DICE, "] Espada"),
        (ALDONZA + "/aquelarre marcapáginas 317", WIZARD_DICE, "317"),
        (ALDONZA + BANDIT, WIZARD_DICE, "[1] ⚔️ Atacar: Bandido"),
        (ALDONZA + BANDIT + "1", [*WIZARD_DICE, 9, 3], "¿De qué Rasgos"),
    ],
)
async def test_a_restart_shows_how_to_carry_on(play, before, dice, shown):
    await play(before, dice)
    assert shown in await play("", attended=True)


async def test_a_tracker_stays_numbered_after_a_roll_and_a_sheet_by_label(play):
    output = await play(ALDONZA + BANDIT + "/tirar 1d6\npercepción\n/tirar 1d6\n2", [*WIZARD_DICE, 3, 2, 3, 6])
    assert "[2] ⚔️ Atacar: Bandido" in output
    assert "Victoria" in last(output)


async def test_a_refusal_leaves_the_numbers_as_they_were(play):
    output = await play(ALDONZA + BANDIT + "/tirar 2d\n1", [*WIZARD_DICE, 6])
    assert output.count("Atacar: Bandido") == 1
    assert "Victoria" in last(output)


async def test_a_tracker_is_not_offered_once_its_fight_is_over(play):
    output = await play(ALDONZA + BANDIT + "/combate ver\n1\n/tirar 1d6", [*WIZARD_DICE, 6, 2])
    assert "Atacar" not in output.partition("Victoria")[2]


async def test_a_menu_takes_several_numbers_or_labels_and_refuses_a_wrong_pick(play):
    start = "/ficha nueva aquelarre\n1\n"
    assert last(await play(start + "1, 2", WIZARD_DICE)).count("✓") == 2
    for typed, cause in [("99", "van del 1 al"), ("1 12", "un mismo menú"), ("xyzzy", "no es un botón")]:
        assert cause in last(await play(f"/ficha nueva aquelarre\n{typed}"))
    assert last(await play("/ficha nueva aquelarre\nantor, antorcha")).count("Antorcha ✓") == 2


@pytest.mark.parametrize("leaving", ["\n/cancelar", "", "\n/mesa estado"])
async def test_a_form_can_be_left(play, table, leaving):
    output = await play(ALDONZA + "/combate añadir\nLobo\n\n5" + leaving, WIZARD_DICE)
    assert "Falta rellenar" in output
    assert "Cancelado" in output
    assert ("Idioma" in output) == ("mesa" in leaving)
    assert "Lobo" not in await play("/historial")


async def test_players_keep_their_sheets_by_name_and_a_table_its_own(play, table):
    await play(f"/jugador María José\n{ALDONZA}/jugador Nuño\n/mesa preparar dj:@maria jose", WIZARD_DICE)
    assert "@María José" in await play("/mesa estado")
    (table.folder / "cubilete.db.names.json").write_text("{")
    assert "Aldonza" in await play("/jugador MARIA JOSE\n/ficha ver")
    assert "Aldonza" not in await play("/jugador Nuño\n/ficha ver")
    assert "Aldonza" not in await play("/jugador María José\n/canal otra\n/mesa grupo")


async def test_the_keyboard_remembers_who_played_and_a_script_does_not(play):
    await play("/jugador Ana\n/canal norte", attended=True)
    await play("/jugador Bruno")
    assert "Ana #norte ›" in await play("?")


async def test_a_private_message_is_marked_and_its_buttons_are_not_another_players(play):
    output = await play("/ficha nueva aquelarre\n/jugador Bruno\nDES 8", WIZARD_DICE)
    assert "🔒 Privado · tú" in output
    assert "no es un botón" in last(output)


async def test_switching_language_switches_the_table_too(play):
    assert "Success" in await play(ALDONZA + "/idioma en\nroll Destreza\n/quit\n/roll 1d6", [*WIZARD_DICE, 2])


async def test_compared_rolls_are_bars_of_text(play, table):
    shown = await play("/probabilidad 1d4 contra:1d6")
    assert "4 ████████████ 25" in shown
    assert "6 ████████████ 16,7" in shown
    assert not list(table.folder.glob("*.png"))


async def test_an_export_overwrites_nothing_and_can_be_imported(play, table):
    await play(ALDONZA + "/ficha exportar", WIZARD_DICE)
    (first,) = table.folder.glob("[Aa]ldonza*.json")
    first.write_text("mine")
    await play("/ficha exportar")
    second = first.with_stem(f"{first.stem}-2")
    assert first.read_text() == "mine"
    assert json.loads(second.read_bytes())["sheet"]["name"] == "Aldonza"
    await play(f"/jugador Bruno\n/canal otra\n/ficha importar {second.name}")
    assert len(await table.documents(Sheet)) == 2


async def test_a_form_asks_for_a_file_by_its_path(play, table):
    await play(ALDONZA + "/ficha exportar", WIZARD_DICE)
    (file,) = table.folder.glob("[Aa]ldonza*.json")
    output = await play(f"/jugador Bruno\n/ayuda\nimportar una ficha\nnada.json\n{file}")
    assert "No encuentro el archivo nada.json" in output
    assert len(await table.documents(Sheet)) == 2


@pytest.mark.parametrize("path", ["~nadie-se-llama-asi/ficha.json", "x" * 300], ids=["no such user", "too long"])
async def test_a_path_that_the_system_rejects_is_asked_for_again(play, path):
    assert "No encuentro el archivo" in await play(f"/ayuda\nimportar una ficha\n{path}")


@pytest.mark.parametrize("colour", [False, True])
async def test_users_text_stays_text(play, colour):
    note = r"[red]a[/red] **b** <@1> :dog: \_"
    output = await play(f"{ALDONZA}/ficha nota {note} \x1b[2J\x9b", WIZARD_DICE, colour=colour)
    assert note in last(output)
    assert "\x1b[2J" not in output
    assert "\x9b" not in output


async def test_dropped_dice_show_with_and_without_colour(play):
    assert "~1~" in await play("/tirar 2d6kh1", [1, 5])
    assert "\x1b[2;9m1\x1b[0m" in await play("/tirar 2d6kh1", [1, 5], colour=True)


async def test_history_shows_names_and_times_and_fits_a_narrow_screen(play):
    output = await play(ALDONZA + "/historial", WIZARD_DICE, width=40)
    assert "se sienta a la mesa" in last(output)
    assert "<t:" not in output
    assert max(len(line) for line in output.splitlines() if "›" not in line) <= 40


@pytest.mark.parametrize(
    ("typed", "completed", "shown"),
    [
        ("/ti", "/tirar", "/tirar"),
        ("/rol", "/roll", "/roll"),
        ("/fi ob añ", "/ficha objeto añadir", "/ficha objeto añadir"),
        ("/jug", "/jugador", "/jugador"),
        ("/tirar des", "/tirar Destreza", "Destreza · 80"),
        ("/roll what:PERCEP", "/roll what:Percepción", "Percepción · 60"),
        ("/tirar Destreza su", "/tirar Destreza suerte:", "suerte:"),
        ("/tirar Destreza suerte:", "/tirar Destreza suerte:0", "80"),
        ("/tirar 2d6 visibilidad:priv", "/tirar 2d6 visibilidad:privada", "privada"),
        ("/ficha nueva aq", "/ficha nueva Aquelarre", "Aquelarre"),
        ("/mesa preparar dj:", "/mesa preparar dj:tú", "tú"),
        ("ingen", "🎲 Ingenio", "🎲 Ingenio"),
    ],
)
async def test_completion(table, typed, completed, shown):
    console = Console(file=io.StringIO())
    game = Game(table.engine, Script(ALDONZA.split("\n"), console), console, "es")
    table.load_dice(WIZARD_DICE)
    await game.run()
    first, *_ = await game.completer().completions(typed)
    assert (typed[: len(typed) + first.start_position] + first.text).startswith(completed)
    assert shown in first.display_text


async def test_the_keyboard_plays_cancels_a_form_with_ctrl_c_and_leaves_with_ctrl_d(table):
    console = Console(file=io.StringIO())
    table.load_dice(WIZARD_DICE)
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        keys.send_text(f"{ALDONZA}/combate añadir\nLo\x03half a line\x03/mesa grupo\n\x04".replace("\n", "\r"))
        await Game(table.engine, Keyboard(), console, "es").run()
    assert "Aldonza" in console.file.getvalue().partition("Cancelado")[2]


def test_a_script_on_standard_input_as_windows_saves_it(tmp_path):
    code = "import sys, pathlib, bot.terminal.app as a; sys.exit(a.play(pathlib.Path(sys.argv[1]), 'en'))"
    script = "\ufeff# a comment\r\n\r\n/tirar qué:1d1+40 ñu\r\n/nonsense\r\nagain\r\n".encode() + b"\xff\r\n"
    command = [sys.executable, "-c", code, tmp_path / "play.db"]
    done = subprocess.run(command, input=script, capture_output=True, cwd=TESTS.parent, check=True)
    output = done.stdout.decode()
    assert done.stderr == b""
    assert "you #main › /tirar qué:1d1+40 ñu" in output
    assert output.count("🎲 41") == 2
    assert output.count("⛔") == 2
    assert 'I do not know the command "nonsense"' in output
    assert "is neither a button nor a command" in output
    assert "comment" not in output


BOTH_HURT = (
    f"/jugador Eva\n{ALDONZA}/jugador Luis\n{ALDONZA.replace('Aldonza', 'Beltrán')}"
    "/jugador Marta\n/mesa preparar gm:Marta\n/aquelarre herir 2 personaje:Aldonza, Beltrán"
)


async def test_two_players_questions_are_listed_under_their_names(play):
    _, first, second = last(await play(BOTH_HURT, WIZARD_DICE * 2)).split("↑ ")
    assert first.startswith("Aldonza")
    assert "[1] PER" in first
    assert second.startswith("Beltrán")
    assert "[5] PER" in second


@pytest.mark.parametrize("answer", ["1", "/botones\nPER -2"])
async def test_each_of_two_players_answers_their_own_question(play, table, answer):
    output = await play(f"{BOTH_HURT}\n/jugador Eva\n{answer}", WIZARD_DICE * 2)
    assert "⛔" not in output
    assert [sheet.percepcion.now for sheet in await table.documents(Sheet)] == [4, 6]


async def test_a_picture_is_taken_from_the_disk_and_saved_once_when_shown(play, table):
    Image.new("RGB", (400, 400), "red").save(table.folder / "mi foto.bmp")
    script = "/ficha editar Retrato subir\nmi foto.bmp\n/ficha ver\n/ficha ver"
    output = await play(ALDONZA + script, WIZARD_DICE)
    assert "⛔" not in output
    [file] = table.folder.glob("*.webp")
    assert f"🖼 {file.name}" in last(output)
