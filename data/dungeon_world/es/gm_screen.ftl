## The GM's screen

dw-gm = 🎭 Mueve el DJ
    .moves = Movimientos del DJ
    .then = Cuéntalo sin nombrarlo, y pregunta qué hacen.
    .more = Más listas…
    .principles = Principios
    .agenda = Objetivos
    .dungeon = Movimientos de mazmorra
    .danger = Peligros, con sus impulsos y movimientos
    .fronts = Tus frentes se escriben con `/biblioteca añadir` y se consultan con `/biblioteca ver`.
    .npc = Inventar un PNJ
    .another-npc = Otro PNJ
    .other-game = Esta mesa no juega a Dungeon World. El juego se elige con `/mesa preparar`.
    .fate-modifier = No sé sumar «{ $typed }». Sin ficha, esta tirada admite un solo número: `+1`.
dw-usual-attack = 👹 DJ: un monstruo hace su daño…
dw-build = Crear un monstruo
    .fight = Al combate
    .keep = Guardar en la biblioteca
    .again = Cambiar respuestas
    .attack = ¿Con qué ataca?
    .attack-example = Por ejemplo: Garras
    .instinct = Instinto: ¿qué quiere?
    .instinct-hint = Por ejemplo: Proteger su nido
    .moves = Movimientos, uno por línea
    .moves-hint = Por ejemplo: Arrastrar a alguien bajo el agua
    .qualities = Cualidades especiales, una por línea
    .qualities-hint = Por ejemplo: Ve en la oscuridad
    .too-many = «{ $label }» admite { $most } líneas como mucho.
    .taken = Ya tienes un monstruo llamado { $name }. Dale otro nombre, o quita aquel con `/biblioteca quitar`.
    .kept = Guardado en la biblioteca de esta mesa. `/combate añadir` lo encuentra por su nombre.
dw-treasure = Tesoro
    .of = Tirar el tesoro de…
    .no-die = { $name } no tiene dado de daño. Pon uno en su lugar: `/dw tesoro d8`.
    .unknown = No hay ningún monstruo llamado «{ $typed }». También vale su dado de daño: `d8`.

## Fronts

entry-dungeon_world-front = Frente
    .stakes = Qué está en juego
    .cast = Reparto
dw-front = Frente
    .tick = Marcar o desmarcar un presagio…
    .dangers = Peligros…
    .add = Añadir: { $name }
    .edit = Editar: { $name }
    .remove = Quitar: { $name }
    .name-hint = Por ejemplo: El culto del pozo
    .type = Tipo
    .impulse = Impulso, si no es el de su tipo
    .impulse-hint = Por ejemplo: Adueñarse del valle
    .portents = Presagios, uno por línea
    .portents-hint = Por ejemplo: Desaparece el molinero
    .doom = Fatalidad inminente
    .doom-comes = ⚠️ Se cumple su fatalidad
    .too-many-portents = Un peligro tiene { $most } presagios como mucho, y has escrito { $n }.

## Commands

cmd-dw-gm = dj
    .about = La pantalla del DJ: sus movimientos, los monstruos, un PNJ al azar y crear un monstruo
cmd-dw-treasure = tesoro
    .about = Tira el tesoro de un monstruo; solo lo ves tú
opt-dw-treasure-monster = monstruo
    .about = Su nombre, o su dado de daño
opt-dw-treasure-hoarder = acaparador
    .about = El mejor de dos dados, aunque no tenga esa etiqueta
opt-dw-treasure-far = lejos
    .about = Está lejos de su hogar: lleva comida
opt-dw-treasure-lord = señor
    .about = Manda sobre otros: +1d4
opt-dw-treasure-ancient = antiguo
    .about = Es antiguo y célebre: +1d4
