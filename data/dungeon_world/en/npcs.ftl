dw-npc-no-damage = { $name } has no damage dice. Type those that you want, such as `d6`.
dw-library-move = The GM grants it, with this same command.
    .grant = Grant to { $name }
