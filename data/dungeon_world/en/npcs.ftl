dw-npc-no-damage = { $name } has no damage dice. Type those that you want, such as `d6`.
