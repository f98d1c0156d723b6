game-aquelarre = Aquelarre
aq-destreza = Destreza
    .short = DES
    .aka = DES
aq-percepcion = Percepción
    .short = PER
    .aka = PER
aq-ingenio = Ingenio
    .short = ING
    .aka = ING
aq-destreza-permanent = Destreza permanente
aq-percepcion-permanent = Percepción permanente
aq-ingenio-permanent = Ingenio permanente
aq-fortuna = Fortuna
aq-templanza = Templanza
aq-sabiduria = Sabiduría
aq-suerte = Suerte
aq-experiencia = Experiencia
    .aka = PX
aq-rr = RR
    .aka = Racionalidad
aq-irr = IRR
    .aka = Irracionalidad
aq-maravedies = Maravedíes
    .aka = maravedí, maravedís, dinero, moneda, monedas
aq-bolts = Pivotes
    .aka = pivote, virote, virotes
aq-rasgos = Rasgos
aq-dones = Dones
aq-atributos = Atributos
aq-profession = Profesión
aq-profession-noble = Noble
    .feminine = Noble
aq-profession-burgues = Burgués
    .feminine = Burguesa
aq-profession-villano = Villano
    .feminine = Villana
aq-profession-campesino = Campesino
    .feminine = Campesina
aq-profession-unknown = «{ $typed }» no es una profesión.
aq-money = { $n ->
        [one] { $n } maravedí
       *[other] { $n } maravedíes
    }
aq-bolts-count = { $n ->
        [one] { $n } pivote
       *[other] { $n } pivotes
    }
aq-purse = Bolsa
aq-arms = Armas y protección
aq-backpack = Mochila { $used }/{ $most }
aq-small-things = Fuera de la mochila
aq-other-check = 🎲 Otra prueba…
aq-dead = 💀 Ha muerto
aq-dies = 💀 **{ $name } muere.**
aq-is-dead = { $name } ha muerto. Si fue un error, usa `/deshacer`; si no, `/ficha nueva`.
aq-suerte-over-fortuna = no puede pasar de la Fortuna, { $most }

## Checks

aq-die-against = 🎲 **{ $die }** contra { $target }
aq-one-passes = Un 1 siempre es un éxito.
aq-zero-fails = Un 0 siempre falla.
aq-luck-wasted = ⚠️ Por encima de 9 no se gana nada: { $n ->
        [one] sobraba { $n } punto
       *[other] sobraban { $n } puntos
    }.
aq-luck-on-luck = No se gasta Suerte en una prueba de Suerte: lo que sumas lo pierdes. Tira sin ella.

## Belongings

aq-belongings = 🎒 Pertenencias
aq-with-multiplier = { $item } (daño ×{ $n })
aq-with-protection = { $item } (absorbe { $n })
aq-with-slots = { $item } ({ $n } espacios)
aq-capacity = Capacidad
    .weapons = se llevan { $most } armas como mucho
    .shield = solo se lleva un escudo
    .armour = solo se lleva una armadura
    .backpack = la mochila tiene { $most } espacios
aq-never-fits = No hay sitio para { $items }: { $rule }.
aq-no-room = No cabe: ¿qué dejas?
    .about = Para llevarte { $items } tienes que dejar algo: { $rule }.
    .leaving = Vas a dejar: { $items }.
aq-leave = Dejar: { $item }
aq-do-not-take = No llevar nada
aq-take-some = Llevar solo: { $items }
aq-did-not-fit = Sin sitio para el resto: { $items }
aq-declined = Conserva todo lo que tenía y no se lleva lo que ha encontrado ({ $items }).
aq-left = Deja: { $items }
aq-taken = Se lleva: { $items }
aq-wields = Empuña: { $item }
aq-use-shoots = Esa arma ({ $item }) no sirve cuerpo a cuerpo. Se dispara desde el combate, cuando el libro o el DJ lo permiten.
aq-use-other = Eso no se empuña ({ $item }): basta con llevarlo encima. Si se gasta, usa `/ficha objeto quitar`.
aq-form-item = Objeto
    .name = Por ejemplo: Daga de plata
    .multiplier = Multiplicador de daño, si es un arma
    .protection = Protección, si es una armadura
aq-form-kind = Qué es
    .object = Un objeto
    .melee = Arma cuerpo a cuerpo
    .sling = Arma a distancia, sin munición
    .crossbow = Arma a distancia, con pivotes
    .shield = Escudo
    .armour = Armadura
aq-form-slots = Espacios de mochila (0 si es pequeño)
aq-figure-needs-kind = Solo las armas tienen multiplicador, y las armaduras protección. Elige qué es, o deja esa cifra en 1.

## The wizard

aq-rolled-profession = Profesión: 🎲 **{ $die }** → { $profession }
aq-rolled-rasgos = Rasgos: 🎲 { $dice }
aq-rolled-sabiduria = Sabiduría: 🎲 { $dice } → { $score }
aq-step-rasgos = Reparte tus dados
    .about = Con **Destreza** luchas y te mueves, con **Percepción** te das cuenta de las cosas y con **Ingenio** convences.
aq-assignment = DES { $des } · PER { $per } · ING { $ing }
aq-warn-destreza = ⚠️ Con Destreza 1, la primera herida mata.
aq-warn-no-bolts = ⚠️ Sin carcaj, la ballesta no tiene qué disparar.
aq-warn-no-crossbow = ⚠️ Los pivotes del carcaj solo sirven con una ballesta.
aq-step-belongings = Elige tus pertenencias
    .about = Tu profesión te da { $most ->
        [one] { $most } objeto
       *[other] hasta { $most } objetos
    }. Por elegir: **{ $left }**.
aq-pick-weapons = Armas (hasta { $n })…
aq-pick-gear = Equipo (hasta { $n })…
aq-pick-bulky = + { $item } (cuenta por { $n })
aq-call-me = Cambiar a «{ $profession }»
aq-unpick = − { $item }

## Healing, chapters and the bookmark

aq-own-split = Otro reparto…
    .title = { $n ->
        [one] Reparte { $n } punto
       *[other] Reparte { $n } puntos
    }
aq-healing = 💚 Curación
    .ask = { $n ->
        [one] Recuperas { $n } punto
       *[other] Recuperas { $n } puntos
    }. ¿En qué Rasgos?
aq-healing-spare = { $n ->
        [one] Sobra { $n } punto
       *[other] Sobran { $n } puntos
    }: nadie se cura por encima de su puntuación permanente.
aq-healing-split = Reparte exactamente { $n }, sin pasar del máximo de ningún Rasgo: { $vitals }.
aq-unhurt = { $name } no tiene nada que curar.
    .one = { $name } ya tiene { $what } al máximo.
aq-chapter-end = 📖 Fin del capítulo
    .offer = Termina el capítulo, con { $n } de Experiencia.
aq-chapter-in-fight = Hay un combate en marcha. Termínalo antes de cerrar el capítulo.
aq-chapter-open = { $name } aún no ha cerrado el capítulo anterior.
aq-chapter-begins = { $name } empieza el capítulo { $n }
aq-purchases = Mejora tus Rasgos
    .about = Tienes **{ $n }** de Experiencia. Lo que no gastes, se guarda.
aq-buy = { $rasgo } { $now } → { $price } ({ $price } PX)
aq-next-chapter = Empezar el capítulo { $n }
aq-shift = 🌗 Racionalidad e Irracionalidad
aq-shift-limit = Ninguna de las dos, Racionalidad o Irracionalidad, pasa de 10.
aq-bookmark = 🔖 Capítulo { $chapter }
    .section = 🔖 Capítulo { $chapter }, sección { $section }
    .two-chapters = «{ $typed }» es del capítulo { $named }, pero has puesto el capítulo { $chapter }. Deja solo uno.
    .before = Antes: { $place }
aq-one-rasgo = Nombra un solo Rasgo. Para varios, usa el comando una vez con cada uno.
aq-foe-lacks = { $name } no tiene { $what }: un enemigo solo pierde Resistencia o Destreza.
aq-harm = 🩸 Heridas
    .ask = { $n ->
        [one] Pierdes { $n } punto
       *[other] Pierdes { $n } puntos
    }. ¿De qué Rasgos?
    .split = Reparte exactamente { $n }, dejando al menos 1 en cada Rasgo: { $vitals }.
aq-plus-luck = +{ $n } de Suerte
aq-worked-out = **{ $n }** ({ $parts })
aq-edit-permanent = El máximo se cambia en el campo «{ $field }».
