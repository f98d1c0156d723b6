table-title = La mesa
table-game = Juego
table-gm = Dirige
table-no-gm = Nadie
table-language = Idioma
table-clock = Tiempo de juego
language-es = Español
language-en = English
table-unopened = Aquí aún no hay mesa. Se abre sola con la primera `/ficha nueva`.
table-empty = Aún no hay personajes en esta mesa. Crea uno con `/ficha nueva`.
table-no-game = Esta mesa aún no tiene juego. Crea una ficha con `/ficha nueva` o elígelo con `/mesa preparar`.
game-off = { $game } está desactivado en este bot. Sus mesas y sus fichas se conservan como estaban. Pide a quien aloja el bot que lo añada a CUBILETE_GAMES, o juega a otro juego en otro canal.
table-gm-or-not = Di quién dirige o deja la mesa sin nadie que dirija, pero no las dos cosas.
table-gm-bot = Un bot no puede dirigir. Elige a una persona.
table-system-in-fight = Hay un combate en marcha. Termínalo con `/combate terminar` antes de cambiar de juego.
table-thread-own = Este hilo pasa a ser una mesa aparte. Trae tu ficha con `/ficha usar`; `/deshacer` lo devuelve a la mesa del canal.
table-rules = Reglas de la mesa
table-rule-which = Di a qué regla va ese valor: { $options }.
table-rule-unknown = Este juego no tiene la regla de mesa «{ $typed }».
table-value-unknown = Esa regla no admite «{ $typed }».
status-fight = ⚔️ Combate
status-decision = ⏳ { $who }: { $what }
status-anyone = Cualquiera
status-idle = No esperamos a nadie.
party-title = El grupo

## Fights

combat-none = No hay ningún combate. Empieza uno con `/combate añadir` o `/combate empezar`.
combat-running = Ya hay un combate en esta mesa: `/combate ver` lo muestra y `/combate terminar` lo cierra.
combat-started = ⚔️ Empieza el combate
combat-foes-added = ⚔️ Enemigos a la vista
combat-ended = 🏁 Fin del combate
combat-add = + Enemigo
combat-end = 🏁 Terminar
combat-how-many = Cuántos
too-many-foes = Un combate admite { $most } enemigos como máximo.

## Game time

time-years = { $n ->
        [one] { $n } año
       *[other] { $n } años
    }
time-months = { $n ->
        [one] { $n } mes
       *[other] { $n } meses
    }
time-weeks = { $n ->
        [one] { $n } semana
       *[other] { $n } semanas
    }
time-days = { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
time-hours = { $n } h
time-minutes = { $n } min
time-unit-years = años
    .aka = año, a
time-unit-months = meses
    .aka = mes
time-unit-weeks = semanas
    .aka = semana, sem
time-unit-days = días
    .aka = día, d
time-unit-hours = horas
    .aka = hora, h, hs
time-unit-minutes = minutos
    .aka = minuto, min, m
time-and = y
time-unreadable = No entiendo «{ $typed }» como un tiempo. Escribe cantidad y unidad: `8h`, `3 días`, `2 meses`, `1h 30min`.
time-whole = «{ $typed }» lleva decimales o un signo. Usa cantidades enteras y positivas, como `1h 30min`.
time-minutes-or-months = ¿Minutos o meses? Escribe `{ $n } min` o `{ $n } meses`.
time-range = Puedes dejar pasar de un minuto a { $most }.
time-passes = ⏳ Pasa el tiempo: { $span }
time-nothing = No cambia nada en las fichas.
time-ask = **Antes de dejar pasar { $span }:**
time-anyway = Que pase igualmente

## History and undo

history-title = Historial
history-empty = Aún no hay nada.
history-page = Página { $page }, de lo más reciente a lo más antiguo
history-newer = ◀ Más reciente
history-older = Más antiguo ▶
history-download = Descargar
    .file = Solo lleva lo que vio toda la mesa, así que puedes compartirlo.
    .add-secrets = 🔒 Añadir lo secreto
    .secret = ⚠️ Lleva también tus acciones y tiradas secretas. No lo compartas con la mesa.
history-file = { $n ->
        [one] La última acción
       *[other] Las últimas { $n } acciones
    } de la mesa, en orden.
history-private = 🔒 Una acción privada
history-undone = ↩️ deshecho:
history-someone = alguien
history-no-character = Sin personaje
history-luck = Suerte con los dados
    .about = Compara con la media esperada los dados tirados en público hace poco (acciones: { $n }).
history-luck-line = d{ $sides } × { $n }: media **{ $mean }**, esperada { $expected } · { $verdict }
    .high = 🔺 más alta de lo normal
    .low = 🔻 más baja de lo normal
    .usual = dentro de lo normal
undo-title = ↩️ { $n ->
        [one] Deshecho
       *[other] { $n } acciones deshechas
    }
undo-no-longer = Ya no cuenta: { $action }
undo-nothing = No queda ningún cambio que puedas deshacer en esta mesa.
undo-fewer = Has pedido { $asked } pasos y solo puedes deshacer { $n }. No se ha deshecho ninguno.
undo-dice-gm =
        En esa acción se tiraron dados, así que solo puede deshacerla { $gm }:
        > { $action }
undo-touched =
        No puedo deshacer esto:
        > { $action }
        Después, { $user } cambió { $what } con esta otra acción, que hay que deshacer antes:
        > { $later }
undo-touched-elsewhere =
        No puedo deshacer esto:
        > { $action }
        Después, una acción privada o de otra mesa cambió { $what }. Puedes corregir una ficha con `/ficha editar`, o deshacer otro cambio con la opción `acción`.
undo-the-sheet = la ficha de { $name }
undo-the-fight = el combate
undo-the-same = los mismos datos
undo-second-fight = Eso devolvería un combate, y la mesa ya tiene otro combate. Termínalo antes.
undo-table-in-use = En esta mesa ya se juega: tiene fichas o cosas pendientes. Llévalas a otra antes de deshacerla.
time-undecided = ⚠️ { $name } tiene una decisión pendiente ({ $what }), que no contará hasta que la tome.
