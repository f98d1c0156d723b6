dw-ambush = 🌿 Surprise damage
    .party = 🌿 The foes are off their guard: you deal damage with no move to roll.
    .foes = 🌿 You are surprised: the GM makes the first move.
    .over = The foes are on their guard now: it takes a move.
dw-foe-takes-tags = A foe takes tags only, and no debilities or modifiers.

opt-dw-damage-who = who
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-dw-heal-who = who
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-dw-condition-who = who
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-dw-clear-who = who
    .about = One or several, with commas: characters, foes or everyone; by default, yours
opt-dw-modifier-who = who
    .about = One or several characters, with commas, or everyone; by default, yours
opt-dw-fall-who = who
    .about = One or several, with commas, or everyone; by default, your character
