## Stat blocks

block-unused = «{ $text }» no se ha usado como cifra
block-left-out = el apartado «{ $text }» no tiene cifras, y no se importa
block-no-attack = no encuentro su ataque, así que no hará daño
block-tag-in-name = «{ $tag }» ha quedado en el nombre. Si es una etiqueta, escríbela en la línea de abajo
block-edit = Editar antes de importar…
block-section = Estadísticas
    .aka = características, atributos, cifras, perfil, ficha, combate, ataques, armas, habilidades, poderes, poderes especiales, descripción, tácticas, movimientos, movimientos especiales, movimientos personalizados, dones, recursos

## A character written as text

paper = Ficha escrita
    .box = Pega aquí la ficha
    .hint = Nombre, cifras y listas con título. Por ejemplo: Irene, Cuerpo 7, Mente 8. Equipo: linterna, cuerda
    .preview = 📥 ¿Importar a { $name }?
    .no-doubts = Arriba está la ficha tal como la he entendido. Aún no se ha guardado.
    .correct = Corregir el texto
    .no-figures = No encuentro las cifras de un personaje. Escribe cada una con su nombre: `Destreza 7, Percepción 5, Ingenio 4, Sabiduría 6` en Aquelarre, `Cuerpo 7, Mente 8` en Sketchthulhu, o las seis puntuaciones de Dungeon World, como `FUE 16` (y no su modificador, `FUE +2`).
    .too-long = Una ficha escrita no pasa de { $most } caracteres ni de { $lines } líneas. Deja solo un personaje, sin las reglas.
    .too-many = Las listas de la ficha tienen más de { $most } cosas.
    .second-sheet = aquí empiezan las cifras de otro personaje o de un seguidor, y no he leído más
    .modifier = { $typed } es un modificador; escribe la puntuación
    .differs = pone { $typed }, pero por las reglas queda en { $n }
    .missing = falta, y he puesto { $n }
    .assumed = { $label }: falta, y he puesto { $value }
    .cut = solo caben { $most } caracteres
    .no-weapon = no conozco esta arma, y queda como un objeto; dale sus cifras con `/ficha objeto editar`
paper-weapons = Armas
    .aka = arma, armas y protección, armas y armadura
paper-gear = Equipo
    .aka = inventario, objetos, pertenencias, posesiones, mochila, bolsa
paper-notes = Notas
    .aka = trasfondo
