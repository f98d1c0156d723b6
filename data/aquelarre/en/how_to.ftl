# How people ask for each page of /help, with commas between the phrases. `.answer` opens a command's page.
asked-cmd-aquelarre-heal = regain health, heal myself, cure wounds, rest
asked-cmd-aquelarre-hurt = lose health, take damage, subtract points
asked-cmd-aquelarre-chapter = level up, gain experience or XP, improve traits, finish the chapter
asked-cmd-aquelarre-irr = gain irrationality, lose rationality
asked-cmd-aquelarre-rr = gain rationality, lose irrationality
asked-cmd-aquelarre-bookmark = save my page, where I left off
asked-rule-aquelarre-luck = spend luck, what luck is for
asked-rule-aquelarre-wounds = dying, fall unconscious
asked-rule-aquelarre-armour = armor, how much armour protects
asked-rule-aquelarre-checks = pass a check, roll high or low, success or failure
asked-rule-aquelarre-combat = how fighting works, how much damage I deal, landing a blow
asked-rule-aquelarre-flight = run away from a fight, escape, retreat, who attacks first
asked-rule-aquelarre-shooting = shoot, ranged attack, ammo
asked-rule-aquelarre-gear = how much I can carry, no room, weight
asked-rule-aquelarre-shield = parry or block a blow
