sk-initiative = 🎲 Iniciativa: investigadores **{ $party }**, enemigos **{ $foes }**.
    .tie = 🎲 Iniciativa: { $party } y { $foes }, se repite.
sk-round = Asalto { $n }
sk-side = Bando
    .party = turno de los investigadores
    .foes = turno de los enemigos
sk-beaten = Fin del combate
    .foes = 🏁 **Victoria:** no queda ningún enemigo en pie.
    .party = 🏁 **Fin del combate:** no queda ningún investigador en pie.
sk-add-foes = Añade un enemigo y se tirará la iniciativa.
sk-to-act = Por actuar: { $who }
sk-end-turn = ⏭️ Fin del turno
sk-turn-ended = ⏭️ Termina el turno
sk-turn-waits = Antes hay que resolver un ataque o una herida. El Guardián puede responder por quien falte.
sk-out-of-fight = { $name } está fuera del combate.
sk-out-of-turn = No es el turno del bando de { $name }.
sk-has-acted = { $name } ya ha actuado en este turno.
sk-wound-first = { $name } tiene una herida por resolver antes de actuar.
sk-only-burst = A { $name } no le quedan acciones: puede seguir la ráfaga con la misma arma, o pasar.
sk-aim-whole-turn = Apuntar ocupa el asalto entero, y { $name } ya ha empezado a actuar.
sk-declare-first = Las acciones se declaran antes de la primera, y { $name } ya ha empezado.
sk-target-gone = Ese objetivo ya no está en el combate.
sk-too-many-attacks = { $weapon }: como mucho, { $most ->
        [one] { $most } ataque
       *[other] { $most } ataques
    } por acción.
sk-gm-uses-panel = Para actuar por alguien, pulsa «🎩 Guardián» y elígelo.
sk-note = Nota
    .wound = 🩸 Herida { $n }
    .actions = { $left ->
        [one] Le queda { $left } acción
       *[other] Le quedan { $left } acciones
    }, con { $n }
    .dodged = 🤸 Por esquivar, { $n } en su turno
    .burst = 🔫 Ráfaga: { $n ->
        [one] queda { $n }
       *[other] quedan { $n }
    }
    .aims = 🎯 Apuntando

## A fighter's turn

sk-act = Acción
    .hit = ⚔️ { $name }
    .targets = ⚔️ Atacar a…
    .burst = 🔥 Ráfaga a { $name }
    .bursts = 🔥 Ráfaga entera a…
    .lucky = 🍀 { $name }, con { $n } de Suerte
    .lucky-form = 🍀 Atacar con Suerte…
    .aid = 🩹 Primeros auxilios a { $name }
    .form = Otro ataque…
    .aim = 🎯 Apuntar
    .reload = 🔄 Recargar
    .pass = Pasar
    .more = Suerte, apuntar y más…
    .declare = Declarar { $n } acciones ({ $penalty })
    .other = Gastar una acción en otra cosa
    .leave = Huir o rendirse
    .back = Volver al combate
    .pairs = 🎩 Quién ataca a quién…
    .all = 🎩 Atacan todos
sk-deed = Acción
    .hit = Ataque
    .aim = Apunta
    .reload = Recarga
    .pass = Pasa
    .declare = Varias acciones
    .other = Otra acción
    .leave = Retirada
    .all = Atacan los PNJ
sk-did = Actúa
    .aim = 🎯 **{ $name }** apunta: +2 a su primer ataque del próximo asalto con esa arma, si no recibe ataques ni daño.
    .reload = 🔄 **{ $name }** recarga.
    .pass = **{ $name }** termina su turno.
    .declare = **{ $name }** declara { $n } acciones, todas con { $penalty }.
    .other = **{ $name }** dedica una acción a otra cosa.
    .leave = 🏳️ **{ $name }** deja el combate.
    .back = **{ $name }** vuelve al combate.
sk-form = Ataque de { $name }
    .target = Objetivo
    .weapon = Arma
    .attacks = Ataques de la ráfaga a este objetivo
    .luck = Suerte en cada ataque
    .difficulty = Dificultad

## Attacks

sk-strikes = ⚔️ **{ $name }** ataca a **{ $target }**
sk-shoots = 🔫 **{ $name }** dispara a **{ $target }**
sk-too-far = ⚠️ Arma de alcance corto a larga distancia: el Guardián dirá si llega.
sk-out-of-reach = ⚠️ Cuerpo a cuerpo con alguien que no está a corta distancia: el Guardián dirá si llega.
sk-aim-other-weapon = Apuntaba con otra arma: pierde el +2.
sk-aim-lost = **{ $name }** pierde la puntería.
sk-dodges = **{ $name }** intenta esquivar.
sk-rolls-to = Tira
    .attack = Ataque
    .defend = Defensa
    .dodge = Esquiva
sk-misses = 💨 { $name } falla.
sk-hits = 💥 { $name } alcanza a { $target }: **{ $n } de daño**.
sk-npc-falls = ☠️ **{ $name }** cae.
sk-defence = Defensa
    .moot = Ya no hay defensa que tirar
    .burst = Son { $n } disparos, y una esquiva vale para todos.
    .luck = { $n } de Suerte: contra { $target }
    .none = No esquivar
    .rescue = La Suerte puede dejar un golpe en la mitad. Si así te libras de caer o de morir, gastas 1 de Suerte automáticamente, salvo que lo rechaces en el menú. Con los demás golpes lo decides tú, antes de volver a actuar.
    .no-rescue = { $how }, y no salvarme con Suerte
sk-fresh = 🍀 Suerte contra una herida
    .halve = 🍀 Mitad para { $name }: { $n } → { $half }
    .keep = Dejarla así
sk-defence-melee = ⚔️ { $name } te ataca
    .about = Defenderte es gratis. Con `/sketchthulhu orden` no tendrás que responder cada vez.
    .roll = 🛡️ Defenderse ({ $target })
    .luck = 🍀 Defenderse con Suerte…
sk-defence-dodge = 🔫 { $name } te dispara
    .about = Esquivar resta al disparo la mitad de tu grado de éxito, y cuenta como una acción de tu próximo turno (−2).
    .roll = 🤸 Esquivar ({ $target })
    .luck = 🍀 Esquivar con Suerte…

## The Guardián

sk-keeper = 🎩 Guardián
    .npcs = Manejar a un PNJ…
    .party = Actuar por un investigador, o fijar su defensa…
    .bands = Distancia de todos los enemigos…
    .rule = Defensa, distancia o retirada…
    .edit = ✏️ Cambiar cifras
sk-guard = Defensa
    .full = Defensa normal
    .half = Defensa a la mitad
    .none = Sin defensa
sk-npc = Personaje no jugador
    .name-hint = Por ejemplo: Sectario
    .vida = Vida que le queda
    .details = ✏️ Vida máxima y detalles
    .usual-details = **{ $name }** entra con Vida { $vida }, sin daño adicional, a corta distancia y con sus cifras ocultas. Usa el botón si quieres cambiarlo.
    .add-ally = + Aliado
    .allies-added = 🤝 Llega ayuda
    .one-band = Elige distancia media o larga, no las dos.
    .enter = { $n ->
        [one] Entra
       *[other] Entran
    } en escena: { $names }
    .extra = daño extra { $n }
sk-npc-changed = 🎩 El Guardián prepara a { $name }
sk-trait = Detalles
    .untrained = Sin habilidad
    .dodges = Esquiva los disparos
    .short = A corta distancia
    .medium = A media distancia
    .long = A larga distancia
    .visible = Cifras a la vista
    .ally = Del bando de los investigadores
