sk-initiative = 🎲 Initiative: investigators **{ $party }**, foes **{ $foes }**.
    .tie = 🎲 Initiative: { $party } and { $foes }, rolled again.
sk-round = Round { $n }
sk-side = Side
    .party = the investigators' turn
    .foes = the foes' turn
sk-beaten = The fight is over
    .foes = 🏁 **Victory:** no foe is left standing.
    .party = 🏁 **The fight is over:** no investigator is left standing.
sk-add-foes = Add a foe, and initiative will be rolled.
sk-to-act = Still to act: { $who }
sk-end-turn = ⏭️ End turn
sk-turn-ended = ⏭️ The turn ends
sk-turn-waits = An attack or a wound has to be settled first. The Keeper can answer for whoever is away.
sk-out-of-fight = { $name } is out of the fight.
sk-out-of-turn = It is not the turn of { $name }'s side.
sk-has-acted = { $name } has already acted this turn.
sk-wound-first = { $name } has a wound to settle before acting.
sk-only-burst = { $name } has no actions left, and can only go on firing the same weapon, or pass.
sk-aim-whole-turn = Aiming takes the whole round, and { $name } has already begun to act.
sk-declare-first = Actions are declared before the first one, and { $name } has already begun.
sk-target-gone = That target is no longer in the fight.
sk-too-many-attacks = { $weapon }: at most { $most ->
        [one] { $most } attack
       *[other] { $most } attacks
    } per action.
sk-gm-uses-panel = To act for someone, press “🎩 Keeper” and pick them.
sk-note = Note
    .wound = 🩸 Wound { $n }
    .actions = { $left ->
        [one] { $left } action
       *[other] { $left } actions
    } left, at { $n }
    .dodged = 🤸 For dodging, { $n } next turn
    .burst = 🔫 Burst: { $n ->
        [one] { $n } left
       *[other] { $n } left
    }
    .aims = 🎯 Aiming

## A fighter's turn

sk-act = Action
    .hit = ⚔️ { $name }
    .targets = ⚔️ Attack…
    .burst = 🔥 Burst at { $name }
    .bursts = 🔥 A whole burst at…
    .lucky = 🍀 { $name }, with { $n } Luck
    .lucky-form = 🍀 Attack with Luck…
    .aid = 🩹 First aid for { $name }
    .form = Other attack…
    .aim = 🎯 Aim
    .reload = 🔄 Reload
    .pass = Pass
    .more = Luck, aiming and more…
    .declare = Declare { $n } actions ({ $penalty })
    .other = Spend an action on something else
    .leave = Flee or surrender
    .back = Return to the fight
    .pairs = 🎩 Who attacks whom…
    .all = 🎩 All attack
sk-deed = Action
    .hit = Attack
    .aim = Aiming
    .reload = Reloading
    .pass = Passing
    .declare = Several actions
    .other = Another action
    .leave = Withdrawal
    .all = The NPCs attack
sk-did = Acts
    .aim = 🎯 **{ $name }** aims: +2 to their first attack next round with that weapon, unless attacked or hurt.
    .reload = 🔄 **{ $name }** reloads.
    .pass = **{ $name }** is done for the turn.
    .declare = **{ $name }** declares { $n } actions, all at { $penalty }.
    .other = **{ $name }** spends an action on something else.
    .leave = 🏳️ **{ $name }** leaves the fight.
    .back = **{ $name }** returns to the fight.
sk-form = { $name } attacks
    .target = Target
    .weapon = Weapon
    .attacks = Attacks of the burst at this target
    .luck = Luck on each attack
    .difficulty = Difficulty

## Attacks

sk-strikes = ⚔️ **{ $name }** attacks **{ $target }**
sk-shoots = 🔫 **{ $name }** shoots at **{ $target }**
sk-too-far = ⚠️ A short-range weapon at long range: the Keeper says whether it carries.
sk-out-of-reach = ⚠️ Melee with someone who is not at short range: the Keeper says whether it reaches.
sk-aim-other-weapon = The aim was with another weapon: the +2 is lost.
sk-aim-lost = **{ $name }** loses their aim.
sk-dodges = **{ $name }** tries to dodge.
sk-rolls-to = Rolls
    .attack = Attack
    .defend = Defence
    .dodge = Dodge
sk-misses = 💨 { $name } misses.
sk-hits = 💥 { $name } hits { $target }: **{ $n } damage**.
sk-npc-falls = ☠️ **{ $name }** goes down.
sk-defence = Defence
    .moot = There is no defence to roll now
    .burst = There are { $n } shots, and one dodge covers them all.
    .luck = { $n } Luck: against { $target }
    .none = Don't dodge
    .rescue = Luck can halve a blow. If that saves you from falling or dying, you spend 1 Luck automatically, unless you refuse in the menu. For any other blow you decide, before you next act.
    .no-rescue = { $how }, and no Luck to save me
sk-fresh = 🍀 Luck against a wound
    .halve = 🍀 Halve for { $name }: { $n } → { $half }
    .keep = Leave it
sk-defence-melee = ⚔️ { $name } attacks you
    .about = Defending is free. With `/sketchthulhu order` you need not answer every time.
    .roll = 🛡️ Defend ({ $target })
    .luck = 🍀 Defend with Luck…
sk-defence-dodge = 🔫 { $name } shoots at you
    .about = A dodge takes half your degree of success off the shot, and counts as an action of your next turn (−2).
    .roll = 🤸 Dodge ({ $target })
    .luck = 🍀 Dodge with Luck…

## The Guardián

sk-keeper = 🎩 Keeper
    .npcs = Run an NPC…
    .party = Act for an investigator, or set their defence…
    .bands = Range of every foe…
    .rule = Defence, range or withdrawal…
    .edit = ✏️ Change figures
sk-guard = Defence
    .full = Full defence
    .half = Half defence
    .none = No defence
sk-npc = Non-player character
    .name-hint = For example: Cultist
    .vida = Life left
    .details = ✏️ Maximum Life and details
    .usual-details = **{ $name }** comes in with Life { $vida }, no extra damage, at short range and with its figures hidden. Use the button to change any of that.
    .add-ally = + Ally
    .allies-added = 🤝 Help arrives
    .one-band = Pick medium or long range, not both.
    .enter = { $n ->
        [one] Enters
       *[other] Enter
    } the scene: { $names }
    .extra = extra damage { $n }
sk-npc-changed = 🎩 The Keeper readies { $name }
sk-trait = Details
    .untrained = Untrained
    .dodges = Dodges shots
    .short = At short range
    .medium = At medium range
    .long = At long range
    .visible = Figures in the open
    .ally = On the investigators' side
