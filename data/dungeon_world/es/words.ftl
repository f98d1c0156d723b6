dw-with-advantage = con ventaja
dw-with-disadvantage = con desventaja
dw-damage-dice = Dados de daño añadidos
dw-modifier-one-die = Un modificador es un número o un solo dado que se suma, de d4 a d12. Para otros dados, escríbelos en la tirada: `Saja-raja -1d4`.
dw-a-tag = Etiqueta
