dw-npc-no-damage = { $name } no tiene dados de daño. Escribe los que quieras tirar, como `d6`.
