"""What a game builds on: clicks, decisions, checks, wizards, game time, combat, foes and inventory."""

from bot.core.play import npcs
from bot.core.play.checks import (
    LUCK,
    UNRATED_DIFFICULTIES,
    Check,
    CheckRequest,
    Doubt,
    Faces,
    Outcome,
    Question,
    Visibility,
    Vocabulary,
    gather_figures,
)
from bot.core.play.click_guard import (
    MARKED,
    ClickGuard,
    read_edits,
    remembering,
    require_unchanged,
    subject_of,
    token,
    unmarked,
)
from bot.core.play.clicks import HANDLERS, Click, Clickable, Handler, Who, cancel, handler, show, stale
from bot.core.play.clock import (
    DAY,
    HOUR,
    MONTH,
    WEEK,
    StoryDate,
    TimePasses,
    duration,
    pass_time,
    read_duration,
    story_date,
    time_warnings,
)
from bot.core.play.combat import Combat, Side
from bot.core.play.combat_controls import add_foe, bring_in, end_fight, open_fight, start_fight, targets
from bot.core.play.common_entries import Illustrated, NoteEntry
from bot.core.play.decisions import (
    CANCEL,
    Decision,
    SheetChange,
    affect,
    already_asked,
    ask,
    close_parent,
    decide,
    drop_questions,
    may_change,
    pending,
    waiting_on,
)
from bot.core.play.drafts import Draft, Step
from bot.core.play.fields import NumberField, TextField
from bot.core.play.fight_terms import FightResult, FightTerms, Opening, read_terms, terms_form
from bot.core.play.foes import HOW_MANY, TYPED_FOE, FoeEditor, Foes, Npc, NpcRoll, NpcRules, Vital
from bot.core.play.gamebook_rules import GamebookRules
from bot.core.play.games import (
    GAMES,
    Clock,
    GameSystem,
    Happening,
    Span,
    Spendable,
    Topic,
    game_of,
    register,
    table_game,
    table_rule,
)
from bot.core.play.interactive import Awaiting, Interactive, supersede
from bot.core.play.inventory import Discount, Inventory, Labelled, Price, own_name, pay, require_space
from bot.core.play.item_powers import ItemBonuses, PoweredEntry, use_spent
from bot.core.play.joining import (
    ADMIT,
    Departure,
    departure_key,
    keep_membership,
    require_fewer_sheets,
    require_room,
    seat,
    unseat,
    welcome,
)
from bot.core.play.npcs import NpcRecord
from bot.core.play.random_table import ROLL_IN_A_ROW, RandomTable, TableCall, TableRow, numbered_row, rolls_of
from bot.core.play.sheet_view import all_cards, announce_sheet, numbered_notes, sheet_changes, sheet_page, shown_cards
from bot.core.play.story import Story, let_story_go_on, story_of
from bot.core.play.targeting import (
    Target,
    eligible,
    lone_sheet,
    read_targets,
    require_reach,
    sheet_targets,
    suggest_targets,
    take_aim,
    within_reach,
)
from bot.core.play.transcripts import PaperList, PaperPool, Transcript, Written
from bot.core.play.wizard import finish_draft
