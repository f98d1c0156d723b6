"""`/say`: a post in the voice of a character or an NPC. Its text is shown and never stored."""

from dataclasses import replace

from bot.core import limits
from bot.core.play import Illustrated, Who, handler, npcs
from bot.core.state import Context, Sheet, Table, sheet_lookup
from bot.core.ui import Answer, Card, Form, Named, Reply, T, TextBox, is_called, italic, mention, ranked, require_short
from bot.features.by_post.post_rolls import Voice, play, written_rolls

TEXT = TextBox("text", T("say.text"), T("say.hint"), most=limits.SAID, long=True)
CHARACTER = TextBox("character", T("say.character"), T("say.narrator-hint"), required=False)


def say(ctx: Context, text: str | None, character: str | None) -> Reply:
    """Post as a character, with each roll in the text made. With no text, open a form, which takes several lines."""
    character = " ".join((character or "").split())
    require_short(CHARACTER.label, character, CHARACTER.most)
    voice = _voice(ctx, character)
    if not (text and text.strip()):
        return write_post.form(_form(ctx, voice, character))
    require_short(TEXT.label, text, TEXT.most)
    card = Card(lines=[text.strip(), italic(T("say.by", user=mention(ctx.user)))], author=voice.name)
    if voice.sheet:
        card.portrait = voice.sheet.portrait
    elif voice.npc:
        voice.npc.known = True
        if isinstance(voice.npc.entry, Illustrated):
            card.portrait = voice.npc.entry.picture
        if not ctx.in_private:
            npcs.introduce(ctx, voice.npc.entry)
    reply = play(ctx, voice, written_rolls(text))
    reply.speech = card
    return reply


def _form(ctx: Context, voice: Voice, character: str) -> Form:
    """Make the form for a post. It asks who speaks only if the caller can speak as someone."""
    box = CHARACTER.showing(character)
    if voice.sheet:
        return Form(T("say"), [TEXT, replace(box, hint=T("say.character-hint", example=voice.name))])
    return Form(T("say"), [TEXT, box] if ctx.narrates else [TEXT])


def _voice(ctx: Context, typed: str) -> Voice:
    """Find who speaks. A narrator can use any name. An NPC whom the table has not met speaks only by its whole name."""
    npc = npcs.acting(ctx, typed)
    if npc and (npc.known or is_called(typed, npc.entry.name)):
        return Voice(npc.name, npc=npc)
    characters = [Named(sheet, sheet.name) for sheet in sheet_lookup.reachable(ctx, Sheet)]
    if typed and ctx.narrates and not (ctx.find(Sheet, typed) or ranked(typed, characters)):
        return Voice(typed, made_up=True)
    sheet = sheet_lookup.named_or_active(ctx, Sheet, typed)
    if sheet is None:
        return Voice(T("say.narrator") if ctx.is_gm else ctx.caller.name)
    ctx.require_control(sheet)  # the post itself says who wrote it
    ctx.involve(sheet)
    return Voice(sheet.name, sheet)


@handler("post.say", Table, Who.ANYONE, lasting=True)
def write_post(ctx: Context, _: Table, answer: Answer) -> Reply:
    return say(ctx, TEXT.read(answer), CHARACTER.read(answer))
