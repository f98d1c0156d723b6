"""A move written by hand, in the shape of a listed one."""

from bot.core.ui import Words
from bot.systems.dungeon_world.content.entries import MoveEntry, Result
from bot.systems.dungeon_world.content.options import MoveOption
from bot.systems.dungeon_world.content.terms import STATS, TIERS
from bot.systems.dungeon_world.model.moves import CustomMove


def as_entry(custom: CustomMove, casting: MoveEntry | None) -> MoveEntry:
    """It is not validated, since its options' keys start with `#` so as to clash with no entry's."""
    options = [
        MoveOption.model_construct(key=f"#{place}", name=Words(choice, choice))
        for place, choice in enumerate(custom.choices)
    ]
    keys = tuple(option.key for option in options)
    results = {}
    for tier, hold, picks in zip(TIERS, custom.hold, custom.picks, strict=True):
        results[tier] = Result.model_construct(hold=hold, picks=min(picks, len(keys)), options=keys if picks else ())
    if casting:
        results["weak"] = casting.weak.model_copy(update={"hold": results["weak"].hold})
        options += casting.options
    return MoveEntry.model_construct(
        key="",
        name=Words(custom.name, custom.name),
        stats=tuple(stat for stat in STATS if stat == custom.stat),
        adds="nothing" if custom.stat == "nothing" else None,
        casts=casting is not None,
        spend=() if any(custom.picks) else keys,
        options=tuple(options),
        strong=results["strong"],
        weak=results["weak"],
        miss=results["miss"],
    )
