"""What a player sees and sends back: text, replies, controls, forms, prompts and refusals."""

from bot.core.ui.arguments import Codec
from bot.core.ui.chances import MARKS, decimal, percent
from bot.core.ui.controls import ROWS, Button, Control, Menu, MenuItem, Route, Style, in_rows
from bot.core.ui.forms import Answer, Form, Input, Number, Pick, TextBox, Upload, require_current, whole
from bot.core.ui.layout import DESCRIPTION, FIELD_VALUE, MESSAGE_LENGTH, Panel, shorten, to_panels, width
from bot.core.ui.names import (
    MOST_SUGGESTIONS,
    NEAR_SHOWN,
    Filled,
    Named,
    Suggestion,
    UnknownName,
    among,
    counted,
    exactly,
    is_called,
    match,
    meant,
    misspelt,
    near_misses,
    not_found,
    ranked,
    spellings,
    without_article,
)
from bot.core.ui.paper import Paper, PaperBox, span_lines, spans, unstyled
from bot.core.ui.prompts import Choice, Option, Prompt
from bot.core.ui.refusal import (
    InvalidField,
    Refusal,
    dice_refusal,
    first_fault,
    pointer,
    refuse,
    require_known,
    require_lasting,
    require_short,
    require_unique,
)
from bot.core.ui.reply import Card, Field, File, Mode, Reply, Tone, Work, notice
from bot.core.ui.text import (
    Bilingual,
    Joined,
    Markup,
    T,
    Text,
    Words,
    bar,
    bold,
    change,
    channel,
    code,
    escape,
    italic,
    join,
    mention,
    moment,
    plain,
    render,
    signed,
    spaced,
    struck,
    write,
)
