yes = sí
    .aka = s, verdadero, 1
no = no
    .aka = n, falso, 0
accept = Aceptar
decline = Rechazar
cancel = Cancelar
cancelled = Cancelado: no ha cambiado nada.
back = ◀ Atrás
next = Siguiente ▶
choose = Elige…
done = Hecho.
page = Página { $page } de { $pages }
decimal = { $whole },{ $part }
percent = { $n } %
percent-under = <{ $n } %
percent-over = >{ $n } %
success = ✅ Éxito
failed = ❌ Fallo
modifier = modificador

## Refusals that any command can give

name-ambiguous = «{ $typed }» puede ser { $options }. Escribe el nombre entero.
name-near = ¿Querías decir { $options }?
name-options = Puedes elegir entre: { $options }.
form-empty = Falta rellenar «{ $label }».
form-range = De { $low } a { $high }. Por ejemplo: { $example }
form-example = Por ejemplo: { $example }
form-reopen = Corregir
    .gone = Ya no guardo ese formulario. Ábrelo de nuevo y copia lo que habías escrito.
form-returned = Lo que habías escrito
form-outdated = Ese formulario ha cambiado desde que lo abriste, así que no lo he guardado. Ábrelo de nuevo.
form-too-late = No he podido abrir el formulario a tiempo. Prueba otra vez.
too-long = «{ $label }» admite hasta { $most } caracteres, y has escrito { $length }.
number-range = «{ $label }» debe ser un número entero de { $low } a { $high }; has escrito «{ $typed }».
only-gm = Eso le corresponde a quien dirige la mesa, { $gm }.
only-players = Eso es para quien juega en esta mesa. Crea un personaje con `/ficha nueva`, o trae uno con `/ficha usar`.
not-yours = Eso es cosa de { $owner }. Solo puede hacerlo en su lugar quien dirige la mesa.
gm-stands-in = 🎩 Quien dirige actúa en lugar de { $owner }.
click-personal = Ese botón es de otra persona.
click-stale = Ese botón ya se ha usado o se ha quedado viejo: no ha cambiado nada. `/mesa estado` muestra lo pendiente.
click-gone = Eso ya está resuelto o ya no está en esta mesa. `/mesa estado` muestra lo que queda pendiente.
show-current = Ver cómo está ahora
show-decision = Ver la decisión
already-done = Esa acción ya estaba hecha y no se repite. La tienes en `/historial`.
reply-lost = Discord no ha aceptado mi respuesta. Lo que hiciste está guardado: mira `/historial` y `/mesa estado`.
failure = Lo siento, algo ha fallado y no se ha cambiado nada. Referencia para quien aloja el bot: `{ $reference }`.
    .full = El disco del bot está lleno, así que no se ha cambiado nada. Avisa a quien lo aloja (referencia `{ $reference }`).
    .locked = Otro programa tiene bloqueada la base de datos, así que no se ha cambiado nada. Prueba en un momento (referencia `{ $reference }`).
    .damaged = La base de datos está dañada y no se ha cambiado nada. Quien aloja el bot debe ejecutar `cubilete doctor` (referencia `{ $reference }`).
    .unwritable = No puedo escribir en el disco (quizá esté lleno), así que no se ha cambiado nada. Avisa a quien aloja el bot (referencia `{ $reference }`).

## Why a value is not valid, by the kind of pydantic error

invalid-change = No se puede, y no ha cambiado nada. { $fault }
invalid-field = Campo «{ $field }»: { $cause }.
invalid-other = tiene un tipo de valor que este campo no admite
invalid-twice = aparece dos veces
invalid-missing = falta
invalid-extra-forbidden = no existe en esta ficha
invalid-int-type = debe ser un número entero, sin comillas
invalid-bool-type = debe ser true o false
invalid-string-type = debe ser un texto entre comillas
invalid-list-type = debe ser una lista
invalid-greater-than-equal = no puede bajar de { $ge }
invalid-greater-than = debe ser mayor que { $gt }
invalid-less-than-equal = no puede pasar de { $le }
invalid-string-too-long = admite hasta { $max_length } caracteres
invalid-string-too-short = no puede estar vacío
invalid-string-pattern-mismatch = está en blanco, o lleva saltos de línea u otros caracteres que este campo no admite
invalid-key = no es un nombre que conozca. Revísalo o, si es una clave, usa hasta 40 minúsculas sin tilde, cifras o `_`
invalid-address = debe ser la dirección de una imagen, como `https://example.org/mapa.png`
invalid-too-long = admite hasta { $max_length } elementos
invalid-too-short = el mínimo de elementos es { $min_length }
invalid-literal-error = debe ser uno de estos: { $expected }
invalid-enum = debe ser uno de estos: { $expected }

## Decisions

decision-for = ⏳ Decide { $user }.
decision-for-anyone = ⏳ Decide cualquiera de la mesa.
effect-title = Un cambio en tu ficha
effect-declined = Rechazado: { $effect }
