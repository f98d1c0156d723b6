game-aquelarre = Aquelarre
aq-destreza = Dexterity
    .short = DEX
    .aka = DEX
aq-percepcion = Perception
    .short = PER
    .aka = PER
aq-ingenio = Wits
    .short = WIT
    .aka = WIT
aq-destreza-permanent = Permanent Dexterity
aq-percepcion-permanent = Permanent Perception
aq-ingenio-permanent = Permanent Wits
aq-fortuna = Fortune
aq-templanza = Temperance
aq-sabiduria = Wisdom
aq-suerte = Luck
aq-experiencia = Experience
    .aka = XP
aq-rr = RR
    .aka = Rationality
aq-irr = IRR
    .aka = Irrationality
aq-maravedies = Maravedíes
    .aka = money, coin, coins
aq-bolts = Bolts
    .aka = bolt, quarrel, quarrels
aq-rasgos = Traits
aq-dones = Gifts
aq-atributos = Attributes
aq-profession = Profession
aq-profession-noble = Noble
    .feminine = Noble
aq-profession-burgues = Burgher
    .feminine = Burgher
aq-profession-villano = Townsman
    .feminine = Townswoman
aq-profession-campesino = Peasant
    .feminine = Peasant
aq-profession-unknown = "{ $typed }" is not a profession.
aq-money = { $n ->
        [one] { $n } maravedí
       *[other] { $n } maravedíes
    }
aq-bolts-count = { $n ->
        [one] { $n } bolt
       *[other] { $n } bolts
    }
aq-purse = Purse
aq-arms = Arms and armour
aq-backpack = Backpack { $used }/{ $most }
aq-small-things = Outside the backpack
aq-other-check = 🎲 Another check…
aq-dead = 💀 Dead
aq-dies = 💀 **{ $name } dies.**
aq-is-dead = { $name } is dead. If that was a mistake, use `/undo`; if not, `/sheet new`.
aq-suerte-over-fortuna = it cannot be above Fortune, { $most }

## Checks

aq-die-against = 🎲 **{ $die }** against { $target }
aq-one-passes = A 1 always passes.
aq-zero-fails = A 0 always fails.
aq-luck-wasted = ⚠️ Above 9 nothing is gained: { $n ->
        [one] { $n } point was
       *[other] { $n } points were
    } wasted.
aq-luck-on-luck = Luck is not spent on a Luck check: what you add, you lose. Roll without it.

## Belongings

aq-belongings = 🎒 Belongings
aq-with-multiplier = { $item } (damage ×{ $n })
aq-with-protection = { $item } (absorbs { $n })
aq-with-slots = { $item } ({ $n } slots)
aq-capacity = Capacity
    .weapons = { $most } weapons are carried at most
    .shield = only one shield is carried
    .armour = only one armour is worn
    .backpack = the backpack has { $most } slots
aq-never-fits = There is no room for { $items }: { $rule }.
aq-no-room = No room: what do you leave?
    .about = To take { $items } you must leave something: { $rule }.
    .leaving = You will leave: { $items }.
aq-leave = Leave: { $item }
aq-do-not-take = Do not take it
aq-take-some = Take only: { $items }
aq-did-not-fit = No room for the rest: { $items }
aq-declined = Keeps everything they had, and does not take what was found ({ $items }).
aq-left = Leaves: { $items }
aq-taken = Takes: { $items }
aq-wields = Wields: { $item }
aq-use-shoots = { $item } is no use in melee. It is shot from the fight, when the book or the GM allows it.
aq-use-other = That is not wielded ({ $item }): carrying it is enough. If it is used up, use `/sheet item remove`.
aq-form-item = Item
    .name = For example: Silver dagger
    .multiplier = Damage multiplier, if it is a weapon
    .protection = Protection, if it is armour
aq-form-kind = What it is
    .object = An object
    .melee = Melee weapon
    .sling = Ranged weapon, with no ammunition
    .crossbow = Ranged weapon, with bolts
    .shield = Shield
    .armour = Armour
aq-form-slots = Backpack slots (0 if it is small)
aq-figure-needs-kind = Only weapons have a multiplier, and armour protection. Say what it is, or leave that figure at 1.

## The wizard

aq-rolled-profession = Profession: 🎲 **{ $die }** → { $profession }
aq-rolled-rasgos = Traits: 🎲 { $dice }
aq-rolled-sabiduria = Wisdom: 🎲 { $dice } → { $score }
aq-step-rasgos = Assign your dice
    .about = With **Dexterity** you fight and move, with **Perception** you notice things, and with **Wits** you persuade.
aq-assignment = DEX { $des } · PER { $per } · WIT { $ing }
aq-warn-destreza = ⚠️ With Dexterity 1, the first wound kills.
aq-warn-no-bolts = ⚠️ With no quiver, the crossbow has nothing to shoot.
aq-warn-no-crossbow = ⚠️ The quiver's bolts are of use only with a crossbow.
aq-step-belongings = Pick your belongings
    .about = Your profession gives you { $most ->
        [one] { $most } item
       *[other] up to { $most } items
    }. Left to pick: **{ $left }**.
aq-pick-weapons = Weapons (up to { $n })…
aq-pick-gear = Gear (up to { $n })…
aq-pick-bulky = + { $item } (counts as { $n })
aq-call-me = Change to "{ $profession }"
aq-unpick = − { $item }

## Healing, chapters and the bookmark

aq-own-split = Another split…
    .title = { $n ->
        [one] Share out { $n } point
       *[other] Share out { $n } points
    }
aq-healing = 💚 Healing
    .ask = You recover { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. In which Traits?
aq-healing-spare = { $n ->
        [one] { $n } point is
       *[other] { $n } points are
    } left over: nobody heals above their permanent score.
aq-healing-split = Share out exactly { $n }, without passing any Trait's maximum: { $vitals }.
aq-unhurt = { $name } has nothing to heal.
    .one = { $name } has { $what } at its maximum already.
aq-chapter-end = 📖 End of the chapter
    .offer = The chapter ends, with { $n } Experience.
aq-chapter-in-fight = A fight is under way. End it before you close the chapter.
aq-chapter-open = { $name } has not closed the last chapter yet.
aq-chapter-begins = { $name } begins chapter { $n }
aq-purchases = Improve your Traits
    .about = You have **{ $n }** Experience. What you do not spend is kept.
aq-buy = { $rasgo } { $now } → { $price } ({ $price } XP)
aq-next-chapter = Begin chapter { $n }
aq-shift = 🌗 Rationality and Irrationality
aq-shift-limit = Neither Rationality nor Irrationality goes above 10.
aq-bookmark = 🔖 Chapter { $chapter }
    .section = 🔖 Chapter { $chapter }, section { $section }
    .two-chapters = "{ $typed }" is in chapter { $named }, but you gave chapter { $chapter }. Give only one.
    .before = Before: { $place }
aq-one-rasgo = Name only one Trait. For several, use the command once for each.
aq-foe-lacks = { $name } has no { $what }: a foe loses only Endurance or Dexterity.
aq-harm = 🩸 Wounds
    .ask = You lose { $n ->
        [one] { $n } point
       *[other] { $n } points
    }. From which Traits?
    .split = Share out exactly { $n }, leaving at least 1 in each Trait: { $vitals }.
aq-plus-luck = +{ $n } Luck
aq-worked-out = **{ $n }** ({ $parts })
aq-edit-permanent = The maximum is changed in the field "{ $field }".
