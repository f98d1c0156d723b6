dw-handling = Veneno
    .dangerous = Es peligroso para { $name }: si se descuida, el DJ puede hacérselo sufrir.
    .touch = Puesto en tu arma, actúa por contacto.
dw-advance = Movimiento avanzado de nivel { $level }
    .menu = Elige el movimiento
    .by-hand = ✏️ Escribir otro a mano
    .more = { $n ->
        [one] Después queda otro por elegir.
       *[other] Después quedan { $n } por elegir.
    }
    .button = 📖 Elegir avance: { $name }
    .none = { $name } no tiene ningún avance por elegir.
    .done = Avance
    .which-class = ¿De qué clase?
    .from = { $of }, desde el nivel { $level }.
    .requires = Requiere { $move }.
    .replaces = Sustituye a { $move }.
    .not-due = { $name } no tiene ahora un avance que lo permita.
    .grant = 🎁 El DJ lo concede
dw-swap = 📖 Cambiar por { $move }
    .title = 📖 Usar los del libro
    .about = Estos movimientos escritos a mano están en el libro. Los del libro actúan solos sobre la ficha.
    .done = { $move } es ya el del libro
    .by-hand = Si habías sumado a mano su armadura o su daño, quítalos con `/ficha editar`.
dw-offer = Tres movimientos
    .draw = 🎲 Sacarlos al azar
    .pick = 📖 Elegirlos de las listas
    .repeated = Elige tres movimientos distintos.
dw-negate = Anular el daño
    .animal-hurt = herido: sin ferocidad hasta descansar
