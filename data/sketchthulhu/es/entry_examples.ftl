## Los ejemplos de los formularios de la biblioteca: un nombre para cada tipo de entrada, y sus datos

example-sketchthulhu-block = Sectario / Cuerpo 7 / Mente 5 / Arma: cuchillo
example-sketchthulhu-foe = Sectario
    .text = Huele a marea baja.
    .cuerpo = 7
    .mente = 5
    .vida = 9
    .spells = Voz de la marea
example-sketchthulhu-weapon = Arpón
    .text = Tiene la punta oxidada.
    .price = 12
example-sketchthulhu-horror = El ahogado
    .text = Todavía mueve los labios.
    .modifier = -2
    .minimum = 1
example-sketchthulhu-book = Diario del práctico
    .text = Le faltan las últimas páginas.
    .language = Latín
    .time = 3 días
    .spells = Voz de la marea
example-sketchthulhu-spell = Voz de la marea
    .text = La víctima camina hacia el mar.
example-sketchthulhu-item = Botiquín
    .text = Vendas, yodo y unas tijeras.
    .price = 12
    .heals = 1d6
    .when = De noche
