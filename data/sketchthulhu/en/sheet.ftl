sk-invalid = must be from { $low } to { $high }
    .unlisted = holds a value that is not in the game's tables
    .crisis = there is a crisis only at 0 Sanity
    .hand = only one item can be in hand, and it must be a weapon
sk-is-dead = { $name } is dead.
sk-is-unconscious = { $name } is unconscious and cannot act.
sk-too-many = { $what }: the limit is { $most }.
sk-already-has = Already has “{ $name }”.
sk-name-listed = “{ $name }” is already on the game's list: choose another name.
sk-unknown = “{ $typed }” does not fit here.
sk-not-oneself = { $name } cannot be on both sides: choose someone else.
sk-list-edit = { $label }: type a name of up to { $most } characters to add it, or `-name` to remove it.
sk-years = { $n ->
        [one] { $n } year old
       *[other] { $n } years old
    }
sk-attributes = Attributes
sk-resources = Resources
sk-cordura-bounds = Stable: { $stable } · can rise to { $most }
sk-lore = Books and magic
sk-menu = Roll…
    .skill = 🎲 Skill…
    .horror = 🧠 Sanity against…
    .spell = ✨ Spell…
sk-state = State
    .dead = 💀 Dead
    .bleeding = 🩸 Unconscious and bleeding
    .stable = 🩹 Unconscious, stable
    .fainted = 💫 Unconscious, drained of Magic
    .raving = 🌀 In crisis
    .calmed = 🌀 In crisis, under control
    .psychiatrist = 🛋️ In therapy
    .asylum = 🏥 In the asylum
    .reading = 📖 Partway through a book
    .cared = 🩺 In the care of { $name }

## Items

sk-item = Item
    .added = 🎒 Takes
    .removed = 🎒 Drops
    .reloaded = 🔄 Reloads
    .wielded = ✋ Takes in hand
    .used = 🎒 Uses
    .edited = ✏️ Item changed
    .name-hint = For example: Grandfather's revolver
    .quantity = Quantity
    .counts-as = Counts as
    .no-weapon = Not a weapon
    .loaded = Attacks left in the magazine
sk-reach = Range
    .short = short range
    .medium = medium range
    .long = long range
sk-attacks = { $n } attacks
sk-attacks-of = { $n ->
        [one] { $n } attack
       *[other] { $n } attacks
    } of { $magazine }
sk-damage = damage { $n }
    .half = half damage
    .close = { $n } at short range
sk-magazine-empty = { $weapon }: the magazine is empty. Reloading takes an action.
sk-magazine-full = { $weapon }: the magazine is already full.
sk-no-magazine = { $weapon }: there is nothing to reload.

## The wizard and the shop

sk-step-split = Body and Mind
    .about = Share out 15 points. **Body** is action, strength and precision, and gives your Life. **Mind** is knowledge, perception and charm, and gives your Magic and Sanity.
    .option = Body { $cuerpo } · Mind { $mente }
sk-step-age = Age and language
    .about = You get half your age in skill points. Your mother tongue is free: **{ $tongue }**.
    .other = Another age or language…
    .tongue = Mother tongue
sk-step-weapons = Pick those you carry, if any: they cost no points. Without their skill, you attack with half your Body.
sk-created = { $age }: { $points ->
        [one] { $points } skill point
       *[other] { $points } skill points
    }, { $left } left over.
sk-review = For the Keeper
    .own = 🎩 To review, with their prices: { $what }
    .sold = 🎩 To review, sold: { $what }
    .age = 🎩 To review: { $age } is an unusual age.
sk-shop = 🎓 Skill points
    .budget = You have **{ $left }** of { $points } left. What you do not spend is kept.
    .priced = { $what } ({ $n })
    .technical = Technical skills…
    .academic = Academic skills…
    .spells = Spells…
    .steps = Attributes, Luck and the rest…
    .up = { $what } +1 (costs { $n })
    .down = { $what } −1 (returns { $n })
    .drop = Drop { $what }
    .own = Another skill
    .skill-hint = For example: Archaeology
    .price = Price, if the Keeper changes it
    .language = Language
    .language-name = Which language
    .buy = Buy
    .empty = Clear
    .keep = Keep the points
    .kept = { $n ->
        [one] Keeps { $n } point
       *[other] Keeps { $n } points
    }.
    .overspent = That would cost { $cost ->
        [one] { $cost } point
       *[other] { $cost } points
    } in all, and you have { $points }.
    .bounds = { $what } must be from { $low } to { $high }, and would be { $n }.
    .basket-full = At most { $most } languages and custom skills can be bought at once.
    .emptied = Your purchases start again.
sk-shop-kind = Kind
    .academic = Academic (4)
    .body = Technical, with Body (3)
    .mind = Technical, with Mind (3)
sk-tier = How close to one you know
    .t1 = A dialect of your own (1)
    .t2 = Very similar (2)
    .t3 = Same family (3)
    .t4 = Same alphabet (4)
    .t5 = Same planet (5)
sk-award = End of the adventure: { $n ->
        [one] { $n } skill point
       *[other] { $n } skill points
    }.
sk-adventure-ends = 🏁 End of the adventure
sk-no-survivors = Nobody is left alive to receive it.

## Rolls

sk-dice = 🎲 { $a }+{ $b } = **{ $total }** against **{ $target }** ({ $formula })
sk-margin = margin { $n }
sk-degree = degree { $n }
sk-fumble = 💥 Fumble
sk-grade = Degree of success
    .bare = ✅ Bare success
    .partial = ✅ Partial success
    .fair = ✅ Fair success
    .solid = ✅ Solid success
    .striking = ✅ Striking success
    .superior = ✅ Superior success
    .supreme = ✅ Supreme success
sk-modifier = Modifier
    .difficulty = difficulty
    .horror = horror
    .luck = Luck
    .credit = Credit
    .help = help
    .wound = wound
    .actions = several actions
    .range = range
    .aim = aim
    .dodge = dodge
sk-untrained = Untrained: half the attribute counts.
sk-untrained-word = untrained
    .aka = half
sk-difficulty-range = Difficulty runs from +{ $high } to { $low }; you gave { $n }.
sk-most-spent = One roll takes at most { $most } points of { $what }; you asked for { $asked }.
sk-short = You have { $left } { $what }, and that takes { $asked }.
sk-credit-off = This table plays without Credit (`/table rules`).
sk-credit-leave = Asks to spend **{ $n } Credit** on { $what }.
    .yes = Allow
    .no = Roll without Credit
sk-hopeless = Even with that Luck the target is { $target }, and no roll is under 2.
    .keep = Roll without Luck
    .spend = Spend it anyway
sk-one-horror = Name only one horror.
sk-horror-and-figure = { $horror } is already { $pair } (modifier and minimum loss). Name the horror alone, or give both figures: `Sanity { $added }`.
sk-linking-word = seeing
    .aka = on seeing
sk-difficulty-twice = Those words are worth { $named } and you gave { $figure }. Type only the total difficulty.
sk-using-cuerpo = Body
sk-using-mente = Mind
sk-pair-only-cordura = A minimum loss (`-2/1`) belongs only to Sanity rolls.

## Tasks, assistance and opposed rolls

sk-task = 🧩 Task: { $what }
    .calm = 🧩 Psychiatry: calming { $name }
    .assisted = 🤝 With help: { $what }
    .opposed = ⚖️ Opposed: { $what }
    .spell = ✨ Resisting { $what }
sk-trial = Joint roll
    .every = ⏳ Each character rolls or helps once every { $span }.
    .too-soon = This is rolled once every { $every }. { $name } can roll again in { $left }, when the Keeper lets the time pass.
    .every-needs-goal = The `every` option is for an extended roll: give a `goal` too.
    .only-skills = This takes Body, Mind or a skill; not Sanity or a spell.
    .not-helper = { $name } is a party to this roll, and cannot do that.
    .has-helped = { $name } has already helped with this roll.
    .not-lead = That roll is for { $name }. Others can help.
    .helps = 🤝 Help: **{ $n }** to the main roll.
    .help = 🤝 Help { $n }
    .help-button = 🤝 Help
    .help-to = 🤝 Help { $name }
    .options = With Luck or Credit…
    .who = Who
    .role = Doing what
    .rolled = 🔒 Has rolled: it shows when the rival does
    .wins = ⚖️ { $name } wins by { $n }
    .tie = ⚖️ Nobody wins
    .scores = Progress **{ $n }**: { $bar }
    .complete = { $what } · 🏁 **{ $name }** gets there.
    .npc-ready = Will roll when its rival does.
    .needs-score = ⏳ It cannot roll yet: { $user } must give its score.
    .needs-leave = ⏳ { $user }: this roll needs your permission
    .allow = 🎩 Allow
    .allowed = 🎩 The Keeper allows the roll against { $name }
    .wins-hidden = ⚖️ { $name } wins
    .forgotten = That roll is no longer kept: only the last { $most } are.
    .party = the party
    .no-score = no score yet
    .rival = 🎩 Score
    .see = 👁️ Figures
    .closed = Closed. { $what }
sk-rival-score = Its score, modifiers included
sk-figures = Its figures
    .hidden = Hidden
sk-rolls-hidden = 🔒 **{ $name }** rolls in secret.

## Wounds

sk-takes = 🩸 { $name } takes { $n } damage
sk-wound = 🩸 { $n } damage
    .about = You have { $vida } Life and { $suerte } Luck. One point of Luck halves the damage.
    .take = Take { $n } (Life { $vida })
    .halve = 🍀 Halve: { $n } (Life { $vida })
sk-falls = **{ $name }** falls unconscious, and without first aid loses 1 Life an hour.
sk-dies = 💀 **{ $name }** dies.
sk-unhurt = { $name } is not hurt.
sk-already-treated = { $name } has already had first aid for these wounds: now only time heals.
sk-first-aid = First aid for { $name }.
sk-stabilised = The bleeding stops: still unconscious, but stable.
sk-bled-out = 💀 bleeds to death
sk-wakes = comes to
sk-will-bleed-out = 🩸 **{ $name }** is bleeding, and without first aid will die in { $span }.
sk-still-bleeds = 🩸 **{ $name }** is still bleeding: `/sketchthulhu aid`.
sk-care = 🩺 Care
    .doctor = A doctor
    .starts = **{ $carer }** looks after { $name }, rolling Medicine against { $n } each week: a pass heals 2 instead of 1.
    .ends = { $name } is no longer being looked after.
sk-order = 🛡️ Standing order

## Cordura

sk-loses = { $n ->
        [0] loses no Sanity
       *[other] loses { $n } Sanity
    }
sk-none-to-lose = no Sanity left to lose
sk-crisis-starts = 🌀 **{ $name }** breaks down and raves. `/sketchthulhu calm` can bring them under control.
sk-crisis-ends = comes out of the crisis
sk-mind-lost = ⚠️ **{ $name }** has no stable Sanity left: the Keeper decides their fate.
sk-crisis-is-none = no
    .aka = none, over
sk-crisis-is-raving = raving
    .aka = yes
sk-crisis-is-calmed = calmed
sk-crisis-needs-zero = There is a crisis only at 0 Sanity.
sk-not-raving = { $name } is not raving.
sk-calmed = **{ $name }** is under control, but regains no Sanity.
sk-disorder = Disorder
    .about = Does this crisis leave a disorder?
    .hint = For example: Fear of the dark
    .write = Note a disorder…
    .none = No disorder
    .gained = 🌀 Disorder: { $text }
sk-therapy = 🛋️ Therapy
    .none = Leaves the treatment.
    .psychiatrist = Every two months of `/table time`: +1 stable Sanity, for 1 permanent Credit if the table uses it.
    .asylum = Every two months of `/table time`: +1 stable Sanity and a d6; a 6 costs 1 Body or Mind.
    .ceiling = Therapy takes stable Sanity no higher than { $n }.
    .unpaid = A psychiatrist takes permanent Credit. They can still choose the asylum, with `/sketchthulhu therapy`.
    .ends = the treatment ends. { $why }
sk-asylum = 🏥 The asylum's toll
    .about = You lose a point of Body or Mind, as you choose.
    .safe = asylum 🎲 { $die }: no harm
    .harm = asylum 🎲 **{ $die }**: it takes its toll
sk-reward = 🕯️ A victory over the Darkness
    .effect = Stable Sanity +{ $n }.
    .at-most = **{ $name }** is already at maximum Sanity.

## Books and magic

sk-article = the
sk-book = 📖 Reads { $title }
    .title = Title
    .language = { $name } does not know “{ $language }”. Languages known: { $known }.
    .again = { $name } has already read “{ $title }”: it has nothing more to teach.
    .time = This book has no reading time, so it counts at once. The Keeper can give one with the `time` option.
    .finished = 📖 Finishes { $title }
    .finished-secret = 📖 Finishes a book
sk-spell = Spell
    .name-hint = For example: Warding sign
    .price = Skill points to learn it
    .magia = Magic points to cast it
    .can-resist = Can the victim resist it?
    .effect = Effect
    .effect-hint = For example: No creature crosses the threshold until dawn
    .cost = { $n } Magic
    .resisted = can be resisted
    .unknown = You have been granted no spell “{ $typed }”. The Keeper grants them, with `/library reveal`.
    .defined = ✨ Spell: { $name }
    .removed = { $name } can no longer be learned
    .to-learn = Learn it with `/sketchthulhu learn`, for { $n ->
        [one] { $n } point
       *[other] { $n } points
    }.
    .learned = ✨ Learns { $name }
sk-secret =
    .book = 🔒 Secret book
    .spell = 🔒 Secret spell
    .about = Only this sheet's player and the Keeper know it. Cast it with `/sketchthulhu cast`.
    .reads = 📖 Reads a secret book
    .learns = ✨ Learns a secret spell
sk-spell-not-known = Knows no spell “{ $typed }”.
sk-spells-are-learned = Spells are learned with `/sketchthulhu learn`. Here they can only be removed, with `-name`.
sk-may-resist = Nobody resists it. For someone to roll, use `/sketchthulhu cast` with the victim option.
sk-collapses = 💫 **{ $name }** runs out of Magic: 1 damage, and an hour unconscious.
sk-unknown-horror = I know no horror called “{ $typed }”. You can give its modifier and minimum loss: `Sanity -2/1`.
sk-minimum-loss = (minimum loss { $n })
sk-horror-figures = { $modifier } to the roll, minimum loss { $minimum }
sk-difficulty-easiest = very easy
sk-difficulty-hardest = humanly impossible
    .aka = impossible

sk-ask-with-credit = With Luck and Credit…
sk-ask-credit-field = Points of Credit
