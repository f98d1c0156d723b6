## Los ejemplos de los formularios de la biblioteca: un nombre para cada tipo de entrada, y sus datos

example-shared-block = Faltan tres barcas en el puerto
example-shared-note = Telegrama
    .text = Las luces del muelle se apagaron.
    .picture = https://example.com/mapa.png
example-shared-table = Clima
    .text = Se tira al amanecer.
    .rows = 1-6 Lluvia
    .dice = 1d6
