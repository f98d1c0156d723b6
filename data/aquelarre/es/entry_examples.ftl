## Los ejemplos de los formularios de la biblioteca: un nombre para cada tipo de entrada, y sus datos

example-aquelarre-block = Mastín / Destreza 5 / Resistencia 6
example-aquelarre-foe = Mastín
    .text = Guarda la puerta del molino.
    .destreza = 5
    .resistencia = 12
example-aquelarre-item = Bálsamo
    .text = Huele a romero.
    .price = 12
    .heals = 1d6
    .bolts = 15
    .when = De noche
