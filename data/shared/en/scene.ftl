targets-everyone = everyone
    .aka = all, everybody, every
targets-party = party
    .aka = characters, pcs, allies, investigators
targets-foes = foes
    .aka = enemies, monsters
targets-all-of = every { $name }
targets-missing = As the GM, you must say whom it affects. Give a name, or `everyone`, in the command's options.
targets-nobody = Right now “{ $typed }” includes nobody in the scene. Give their names instead.
targets-unknown = There is no character or foe called “{ $typed }”.
    .no-fight = There is no character called “{ $typed }”. Outside a fight, heal or hurt an NPC from `/library show`.
nobody-present = Nobody is in the scene. Name those you want to include.

opt-combat-start-ambush = ambush
    .about = Which side takes the other by surprise
choice-combat-start-ambush-party = By the party
choice-combat-start-ambush-foes = By the foes
combat-ambush = Ambush
    .party = 🌿 **Ambush:** the party takes its foes by surprise.
    .foes = 🌿 **Ambush:** the foes take the party by surprise.

cmd-combat-edit = edit
    .about = Change a foe's figures without announcing it
opt-combat-edit-foe = foe
    .about = One of those in the fight
combat-edit = 🔒 The table is not told.
    .name-taken = Someone is already called “{ $name }”. Pick another name, so that they are not confused.
    .needs-gm = With no GM, foes are corrected in everyone's sight, from the fight's panel.
    .unknown = There is no foe called “{ $typed }” in the fight.
    .goes-on = The fight goes on

opt-table-ask-secret = secret
    .about = You roll for them, and they know nothing until you reveal it
unknown-rolls = 🔒 You have rolled for them in secret
    .footer = The table does not know of these rolls. Nothing changes until you reveal them.
    .one = Reveal only that of…
    .no-spending = They cannot spend points on a roll that they do not know about.
    .question = Something is missing, and asking would give the roll away. { $question } Add the answer to the roll's text: { $options }.
    .discarded = The rolls are discarded. The table never knew.
ask-elsewhere = That roll was asked for elsewhere, and would not be seen here. Make it where it was asked.

targets-link = to
targets-source = from
    .aka = by, of, with
targets-twice = You said whom twice: “{ $typed }” and “{ $option }”. Keep only one.
