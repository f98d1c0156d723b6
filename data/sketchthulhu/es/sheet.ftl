sk-invalid = debe ir de { $low } a { $high }
    .unlisted = tiene un valor que no está en las tablas del juego
    .crisis = solo hay crisis con la Cordura a 0
    .hand = solo se empuña un objeto, y debe ser un arma
sk-is-dead = { $name } ha muerto.
sk-is-unconscious = { $name } está inconsciente y no puede actuar.
sk-too-many = { $what }: el máximo es { $most }.
sk-already-has = Ya tiene «{ $name }».
sk-name-listed = «{ $name }» ya está en la lista del juego: elige otro nombre.
sk-unknown = Aquí no vale «{ $typed }».
sk-not-oneself = { $name } no puede ser las dos partes: elige a otro personaje.
sk-list-edit = { $label }: escribe un nombre de hasta { $most } caracteres para añadirlo, o `-nombre` para quitarlo.
sk-years = { $n ->
        [one] { $n } año
       *[other] { $n } años
    }
sk-attributes = Características
sk-resources = Recursos
sk-cordura-bounds = Estable: { $stable } · puede subir hasta { $most }
sk-lore = Libros y magia
sk-menu = Tirar…
    .skill = 🎲 Habilidad…
    .horror = 🧠 Cordura ante…
    .spell = ✨ Hechizo…
sk-state = Estado
    .dead = 💀 Ha muerto
    .bleeding = 🩸 Inconsciente, se desangra
    .stable = 🩹 Inconsciente, estable
    .fainted = 💫 Inconsciente, sin Magia
    .raving = 🌀 En crisis
    .calmed = 🌀 En crisis, bajo control
    .psychiatrist = 🛋️ En terapia
    .asylum = 🏥 En el manicomio
    .reading = 📖 Con un libro a medias
    .cared = 🩺 Al cuidado de { $name }

## Items

sk-item = Objeto
    .added = 🎒 Consigue
    .removed = 🎒 Deja
    .reloaded = 🔄 Recarga
    .wielded = ✋ Empuña
    .used = 🎒 Usa
    .edited = ✏️ Objeto cambiado
    .name-hint = Por ejemplo: Revólver del abuelo
    .quantity = Cantidad
    .counts-as = Cuenta como
    .no-weapon = No es un arma
    .loaded = Ataques que quedan en el cargador
sk-reach = Alcance
    .short = alcance corto
    .medium = alcance medio
    .long = alcance largo
sk-attacks = { $n } ataques
sk-attacks-of = { $n ->
        [one] { $n } ataque
       *[other] { $n } ataques
    } de { $magazine }
sk-damage = daño { $n }
    .half = mitad de daño
    .close = { $n } a corta
sk-magazine-empty = { $weapon }: el cargador está vacío. Recargar cuesta una acción.
sk-magazine-full = { $weapon }: el cargador ya está lleno.
sk-no-magazine = { $weapon }: no hay nada que recargar.

## The wizard and the shop

sk-step-split = Cuerpo y Mente
    .about = Reparte 15 puntos. **Cuerpo** es acción, fuerza y precisión, y da tu Vida. **Mente** es saber, percepción y carisma, y da tu Magia y tu Cordura.
    .option = Cuerpo { $cuerpo } · Mente { $mente }
sk-step-age = Edad e idioma
    .about = Tendrás tantos puntos de habilidad como la mitad de tu edad. Tu idioma materno es gratis: **{ $tongue }**.
    .other = Otra edad u otro idioma…
    .tongue = Idioma materno
sk-step-weapons = Elige las que lleves, si llevas alguna: no cuestan puntos. Sin su habilidad, atacas con la mitad de Cuerpo.
sk-created = { $age }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } de habilidad; { $left ->
        [one] le sobra { $left }
       *[other] le sobran { $left }
    }.
sk-review = Para el Guardián
    .own = 🎩 Para revisar, con su precio: { $what }
    .sold = 🎩 Para revisar, ha vendido: { $what }
    .age = 🎩 Para revisar: { $age } es una edad poco habitual.
sk-shop = 🎓 Puntos de habilidad
    .budget = { $left ->
        [one] Te queda
       *[other] Te quedan
    } **{ $left }** de { $points }. Lo que no gastes se guarda.
    .priced = { $what } ({ $n })
    .technical = Habilidades técnicas…
    .academic = Habilidades académicas…
    .spells = Hechizos…
    .steps = Características, Suerte y demás…
    .up = { $what } +1 (cuesta { $n })
    .down = { $what } −1 (devuelve { $n })
    .drop = Quitar { $what }
    .own = Otra habilidad
    .skill-hint = Por ejemplo: Arqueología
    .price = Precio, si el Guardián lo cambia
    .language = Idioma
    .language-name = Qué idioma
    .buy = Comprar
    .empty = Vaciar
    .keep = Guardar los puntos
    .kept = { $n ->
        [one] Guarda { $n } punto
       *[other] Guarda { $n } puntos
    }.
    .overspent = Eso costaría { $cost ->
        [one] { $cost } punto
       *[other] { $cost } puntos
    } en total, y tienes { $points }.
    .bounds = { $what } debe ir de { $low } a { $high }, y quedaría en { $n }.
    .basket-full = De una vez caben { $most } idiomas y habilidades propias.
    .emptied = Las compras empiezan de nuevo.
sk-shop-kind = Clase
    .academic = Académica (4)
    .body = Técnica, con Cuerpo (3)
    .mind = Técnica, con Mente (3)
sk-tier = Parecido con los que ya sabes
    .t1 = Un dialecto del materno (1)
    .t2 = Muy parecido (2)
    .t3 = De la misma familia (3)
    .t4 = Con el mismo alfabeto (4)
    .t5 = Del mismo planeta (5)
sk-award = Fin de la aventura: { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    } de habilidad.
sk-adventure-ends = 🏁 Fin de la aventura
sk-no-survivors = No queda nadie con vida que pueda recibirlo.

## Rolls

sk-dice = 🎲 { $a }+{ $b } = **{ $total }** contra **{ $target }** ({ $formula })
sk-margin = margen { $n }
sk-degree = grado { $n }
sk-fumble = 💥 Pifia
sk-grade = Grado de éxito
    .bare = ✅ Éxito por los pelos
    .partial = ✅ Éxito parcial
    .fair = ✅ Éxito aceptable
    .solid = ✅ Éxito sólido
    .striking = ✅ Éxito sorprendente
    .superior = ✅ Éxito superior
    .supreme = ✅ Éxito supremo
sk-modifier = Modificador
    .difficulty = dificultad
    .horror = horror
    .luck = Suerte
    .credit = Crédito
    .help = ayuda
    .wound = herida
    .actions = varias acciones
    .range = distancia
    .aim = apuntar
    .dodge = esquiva
sk-untrained = Sin la habilidad: cuenta la mitad de la característica.
sk-untrained-word = sin habilidad
    .aka = mitad
sk-difficulty-range = La dificultad va de +{ $high } a { $low }; has puesto { $n }.
sk-most-spent = En una tirada caben { $most } puntos de { $what }; has pedido { $asked }.
sk-short = Tienes { $left } de { $what }, y { $asked ->
        [one] hace falta { $asked }
       *[other] hacen falta { $asked }
    }.
sk-credit-off = Esta mesa juega sin Crédito (`/mesa reglas`).
sk-credit-leave = Pide gastar **{ $n } de Crédito** en { $what }.
    .yes = Permitir
    .no = Que tire sin Crédito
sk-hopeless = Aun con esa Suerte, el objetivo queda en { $target }: ninguna tirada baja de 2.
    .keep = Tirar sin Suerte
    .spend = Gastarla igualmente
sk-one-horror = Nombra un solo horror.
sk-horror-and-figure = { $horror } ya es { $pair } (modificador y pérdida mínima). Nombra solo el horror, o da las dos cifras: `Cordura { $added }`.
sk-linking-word = al ver
    .aka = ver, algo que
sk-difficulty-twice = Esas palabras valen { $named } y has puesto { $figure }. Escribe solo la dificultad total.
sk-using-cuerpo = Cuerpo
sk-using-mente = Mente
sk-pair-only-cordura = La pérdida mínima (`-2/1`) solo va en las tiradas de Cordura.

## Tasks, assistance and opposed rolls

sk-task = 🧩 Tarea: { $what }
    .calm = 🧩 Psiquiatría: calmar a { $name }
    .assisted = 🤝 Con ayuda: { $what }
    .opposed = ⚖️ Enfrentada: { $what }
    .spell = ✨ Resistir: { $what }
sk-trial = Tirada conjunta
    .every = ⏳ Cada personaje tira o ayuda una vez cada { $span }.
    .too-soon = Aquí se tira una vez cada { $every }. { $name } podrá volver a tirar en { $left }, cuando el Guardián deje pasar el tiempo.
    .every-needs-goal = La opción `cada` es para una tirada prolongada: indica también la `meta`.
    .only-skills = Aquí se tira Cuerpo, Mente o una habilidad; ni Cordura ni hechizos.
    .not-helper = { $name } es parte en esta tirada, y no puede hacer eso.
    .has-helped = { $name } ya ha ayudado en esta tirada.
    .not-lead = Esa tirada es de { $name }. Los demás pueden ayudar.
    .helps = 🤝 Ayuda: **{ $n }** a la tirada principal.
    .help = 🤝 Ayuda { $n }
    .help-button = 🤝 Ayudar
    .help-to = 🤝 Ayudar a { $name }
    .options = Con Suerte o Crédito…
    .who = Quién
    .role = Qué hace
    .rolled = 🔒 Ha tirado: se verá cuando tire su rival
    .wins = ⚖️ Gana { $name } por { $n }
    .tie = ⚖️ Nadie gana
    .scores = Avance **{ $n }**: { $bar }
    .complete = { $what } · 🏁 **{ $name }** lo consigue.
    .npc-ready = Tirará cuando lo haga su rival.
    .needs-score = ⏳ Aún no puede tirar: falta su puntuación. La da { $user }.
    .needs-leave = ⏳ { $user }: falta su permiso para esta tirada
    .allow = 🎩 Permitir
    .allowed = 🎩 El Guardián permite la tirada contra { $name }
    .wins-hidden = ⚖️ Gana { $name }
    .forgotten = Esa tirada ya no se guarda: solo quedan las { $most } últimas.
    .party = el grupo
    .no-score = sin puntuación
    .rival = 🎩 Puntuación
    .see = 👁️ Cifras
    .closed = Se cierra. { $what }
sk-rival-score = Su puntuación, con los modificadores
sk-figures = Sus cifras
    .hidden = Ocultas
sk-rolls-hidden = 🔒 **{ $name }** tira en secreto.

## Wounds

sk-takes = 🩸 { $name } recibe { $n } de daño
sk-wound = 🩸 { $n } de daño
    .about = Tienes Vida { $vida } y Suerte { $suerte }. Un punto de Suerte deja el daño en la mitad.
    .take = Encajar { $n } (Vida { $vida })
    .halve = 🍀 Mitad: { $n } (Vida { $vida })
sk-falls = **{ $name }** cae inconsciente: sin primeros auxilios, pierde 1 de Vida por hora.
sk-dies = 💀 **{ $name }** muere.
sk-unhurt = { $name } no tiene heridas.
sk-already-treated = { $name } ya ha recibido primeros auxilios por estas heridas: el resto se cura con el tiempo.
sk-first-aid = Primeros auxilios para { $name }.
sk-stabilised = Deja de desangrarse: sigue inconsciente, pero estable.
sk-bled-out = 💀 muere por sus heridas
sk-wakes = recobra el sentido
sk-will-bleed-out = 🩸 **{ $name }** se desangra, y morirá en { $span } sin primeros auxilios.
sk-still-bleeds = 🩸 **{ $name }** sigue desangrándose: `/sketchthulhu auxilios`.
sk-care = 🩺 Cuidados
    .doctor = Personal médico
    .starts = **{ $carer }** cuida de { $name }: cada semana tira Medicina contra { $n }, y si la pasa cura 2 en vez de 1.
    .ends = { $name } deja de recibir cuidados.
sk-order = 🛡️ Orden permanente

## Cordura

sk-loses = { $n ->
        [0] no pierde Cordura
       *[other] pierde { $n } de Cordura
    }
sk-none-to-lose = no le queda Cordura que perder
sk-crisis-starts = 🌀 **{ $name }** entra en crisis y desvaría. Se le puede calmar con `/sketchthulhu calmar`.
sk-crisis-ends = sale de la crisis
sk-mind-lost = ⚠️ **{ $name }** se queda sin Cordura estable: el Guardián decide su destino.
sk-crisis-is-none = no
    .aka = ninguna, fin
sk-crisis-is-raving = desvaría
    .aka = sí
sk-crisis-is-calmed = bajo control
sk-crisis-needs-zero = Solo hay crisis con la Cordura a 0.
sk-not-raving = { $name } no está desvariando.
sk-calmed = **{ $name }** queda bajo control, aunque no recupera Cordura.
sk-disorder = Trastorno
    .about = ¿Le deja esta crisis algún trastorno?
    .hint = Por ejemplo: Miedo a la oscuridad
    .write = Anotar trastorno…
    .none = Sin trastorno
    .gained = 🌀 Trastorno: { $text }
sk-therapy = 🛋️ Terapia
    .none = Deja el tratamiento.
    .psychiatrist = Cada dos meses de `/mesa tiempo`: +1 de Cordura estable, por 1 de Crédito permanente si la mesa lo usa.
    .asylum = Cada dos meses de `/mesa tiempo`: +1 de Cordura estable y un d6; con un 6 pierde 1 de Cuerpo o de Mente.
    .ceiling = La terapia no sube la Cordura estable más allá de { $n }.
    .unpaid = Sin Crédito permanente no hay psiquiatra. Aún puede elegir el manicomio, con `/sketchthulhu terapia`.
    .ends = termina el tratamiento. { $why }
sk-asylum = 🏥 Secuelas del manicomio
    .about = Pierdes un punto de Cuerpo o de Mente, a tu elección.
    .safe = manicomio 🎲 { $die }: sin secuelas
    .harm = manicomio 🎲 **{ $die }**: deja secuelas
sk-reward = 🕯️ Victoria sobre la Oscuridad
    .effect = Cordura estable +{ $n }.
    .at-most = **{ $name }** ya está en su Cordura máxima.

## Books and magic

sk-article = el
    .aka = la, los, las
sk-book = 📖 Lee { $title }
    .title = Título
    .language = { $name } no sabe «{ $language }». Sus idiomas: { $known }.
    .again = { $name } ya ha leído «{ $title }»: no enseña nada nuevo.
    .time = Este libro no tiene tiempo de lectura, así que cuenta ya. El Guardián puede dárselo con la opción `tiempo`.
    .finished = 📖 Termina de leer { $title }
    .finished-secret = 📖 Termina de leer un libro
sk-spell = Hechizo
    .name-hint = Por ejemplo: Signo de protección
    .price = Puntos de habilidad para aprenderlo
    .magia = Puntos de Magia para lanzarlo
    .can-resist = ¿Puede resistirlo la víctima?
    .effect = Efecto
    .effect-hint = Por ejemplo: Ninguna criatura cruza el umbral hasta el alba
    .cost = { $n } de Magia
    .resisted = se puede resistir
    .unknown = No te han concedido ningún hechizo «{ $typed }». Los concede el Guardián, con `/biblioteca revelar`.
    .defined = ✨ Hechizo: { $name }
    .removed = Ya no se puede aprender { $name }
    .to-learn = Se aprende con `/sketchthulhu aprender`, por { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }.
    .learned = ✨ Aprende { $name }
sk-secret =
    .book = 🔒 Libro secreto
    .spell = 🔒 Hechizo secreto
    .about = Solo lo conocen quien lleva esta ficha y el Guardián. Se lanza con `/sketchthulhu lanzar`.
    .reads = 📖 Lee un libro secreto
    .learns = ✨ Aprende un hechizo secreto
sk-spell-not-known = No conoce ningún hechizo «{ $typed }».
sk-spells-are-learned = Los hechizos se aprenden con `/sketchthulhu aprender`. Aquí solo se quitan, con `-nombre`.
sk-may-resist = Nadie lo resiste. Para que alguien tire, usa `/sketchthulhu lanzar` con la opción víctima.
sk-collapses = 💫 **{ $name }** se queda sin Magia: sufre 1 de daño y pasa una hora inconsciente.
sk-unknown-horror = No conozco el horror «{ $typed }». Puedes dar su modificador y su pérdida mínima: `Cordura -2/1`.
sk-minimum-loss = (pérdida mínima { $n })
sk-horror-figures = { $modifier } a la tirada, pérdida mínima { $minimum }
sk-difficulty-easiest = muy fácil
sk-difficulty-hardest = humanamente imposible
    .aka = imposible

sk-ask-with-credit = Con Suerte y Crédito…
sk-ask-credit-field = Puntos de Crédito
