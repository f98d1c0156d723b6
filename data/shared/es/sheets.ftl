no-sheet = Aún no tienes ficha. Crea una con `/ficha nueva`.
sheet-which-game = Esta mesa aún no tiene juego. Repite `/ficha nueva` y elige uno en la opción `juego`: { $games }.
no-sheet-here = No tienes ficha en esta mesa. Si este canal es parte de una partida de otro canal, quien la dirige puede unirlos con `/mesa enlazar`. Si es otra partida, `/ficha usar` saca tu ficha de allí y `/ficha nueva` crea otra.
no-sheet-gm = Di por qué personaje actúas con la opción `personaje`.
no-sheet-of-game = No tienes ficha de { $game } en esta mesa. Crea una con `/ficha nueva` o, si diriges, usa la opción `personaje`.
sheet-gone = Ese personaje ya no está en esta mesa.
sheet-unknown = No hay ningún personaje llamado «{ $typed }».
sheet-namesakes = Hay varios personajes llamados «{ $name }». Elige uno de la lista que sale al escribir.
sheet-elsewhere = { $name } no está en esta mesa. `/ficha usar` trae la ficha, y la saca de donde esté; para jugar la misma partida en varios canales está `/mesa enlazar`.
sheet-which = ¿Cuál? Indícalo con la opción `personaje`: { $options }.
sheet-not-own = No tienes ninguna ficha llamada «{ $typed }» en este servidor.
sheet-in-use = Ficha activa: { $name }
sheet-moved = Deja la mesa de { $channel } y viene a esta.
    .in-fight = **{ $name }** está en la mesa de { $channel }, donde hay un combate, y saldría de él. Si este canal es de la misma partida, quien la dirige puede unirlos con `/mesa enlazar`.
    .anyway = Traer la ficha igualmente
sheet-created = 📜 { $name } se sienta a la mesa
sheet-list = Tus fichas en este servidor
sheet-active = ⭐ activa aquí
sheet-draft = ✏️ Borrador de { $game }: continúa con `/ficha nueva`.
sheet-delete-ask = ¿Borrar la ficha de **{ $name }**? Podrás recuperarla durante { $days } días.
sheet-delete-yes = Borrar
sheet-deleted = 🗑️ Ficha borrada: { $name }
    .undo = `/ficha recuperar` la devuelve durante { $days } días.
sheet-too-big = La ficha de { $name } pasaría de { $kb } KB y ya no se podría exportar e importar. Quita antes alguna nota o algún texto largo.
too-many-sheets = Ya tienes { $most } fichas en este servidor, el máximo. Exporta y borra alguna.
table-full = En esta mesa ya hay { $most } fichas, el máximo. `/mesa retirar` hace sitio sin borrar ninguna.
    .own = Ya tienes { $most } fichas en esta mesa, el máximo donde juegan más personas. Saca alguna con `/mesa retirar`.
table-plays-other = ℹ️ Esta mesa juega a { $game }. Para cambiar de juego: `/mesa preparar`.

## The wizard

wizard-step = { $game } · Paso { $step } de { $steps }
    .uncounted = { $game } · Paso { $step }
wizard-resumed = Sigues donde lo dejaste, con los mismos dados.
wizard-review = Último vistazo
    .about = Al terminar, la ficha se publica en la mesa.
wizard-name = Nombre del personaje
wizard-name-and-finish = Poner nombre y terminar
wizard-rename = Terminar con otro nombre
wizard-finish = Terminar
wizard-done = ✅ La ficha de **{ $name }** está lista.

## Editing

field-name = Nombre
field-portrait = Retrato
    .aka = imagen, foto
field-description = Descripción
field-unknown = La ficha no tiene ningún campo «{ $typed }».
field-derived = { $label } se calcula a partir de otros valores: cambia esos.
field-number = { $label } necesita un valor como `7`, `+2`, `-1` o `-1d6`, sin decimales ni separador de miles; has escrito «{ $typed }».
field-brackets = «{ $typed }» se puede leer de dos maneras. Para restarlo todo escribe -({ $rest }).
field-range = { $label } va de { $low } a { $high }: está en { $now } y quedaría en { $n }.
field-stops = { $label } llega a su límite: { $n }.
field-edited = ✏️ { $label }
field-same = Se queda como estaba.
picture-ephemeral = Discord borra esa imagen al cabo de un tiempo, porque se subió con un comando o está en un mensaje que solo ves tú. Publícala en un mensaje normal y usa el enlace de esa copia.
portrait-bad = El retrato debe ser la dirección de una imagen (`https://…`, hasta { $most } caracteres), `subir` para elegir una de tu equipo o teléfono, o `-` para quitarlo.

## Notes and items

counters = Contadores
counter-removed = Se ha quitado el contador { $name }.
counter-unknown = La ficha no tiene ningún contador «{ $typed }».
counter-short = Cuesta { $n } de { $counter }, y { $name } tiene { $has }.
counter-full = En una ficha caben { $most } contadores. Para quitar uno, usa `/ficha contador` con el valor `-`.
counter-bad-name = Una tirada no leería «{ $typed }» como un nombre. Empieza por una palabra, como Furia.
counter-taken = La ficha ya tiene { $label }. Ponle otro nombre al contador.
sheet-notes = Notas
    .owner = 🔒 Notas secretas: quien juega y quien dirige
    .gm = 🔒 Notas secretas: solo quien dirige
notes-none = No hay notas. Añade una con `/ficha nota texto:…`.
note-added = 📝 Nota apuntada
note-removed = 📝 Nota quitada
note-unknown = No hay nota número { $n }: hay { $count } en total.
too-many-notes = Ya hay { $most } notas, el máximo. Quita alguna con la opción `quitar`.
item-not-carried = No lleva nada llamado «{ $typed }».
item-fewer = Solo lleva { $n } de «{ $name }».
too-many-items = Una ficha admite { $most } objetos distintos. Quita alguno antes.

## Export and import

export-title = Ficha exportada
    .about = El `.json` vuelve con `/ficha importar` en cualquier servidor; el `.md` es texto para leer.
import-done = 📜 Ficha importada: { $name }
import-too-big = El archivo ocupa { $kb } KB, y una ficha no pasa de { $most } KB.
import-not-json = El archivo no es JSON válido (línea { $line }, columna { $column }). Sube el `.json` que da `/ficha exportar`.
import-not-utf8 = El archivo no es texto en UTF-8. Guárdalo con esa codificación y vuelve a subirlo.
import-not-sheet = El archivo no es una ficha de Cubilete: el campo «{ $field }» falta o está mal. Sube el `.json` que da `/ficha exportar`.
import-game = Campo «game»: este bot no tiene el juego { $game }. Tiene: { $games }.
import-newer = Campo «version»: la ficha es de la versión { $version }, y este bot lee hasta la { $most }. Pide que lo actualicen.
import-fault = No se puede importar. { $fault }
import-namesake = ℹ️ Ya tenías otra ficha llamada { $name }, que sigue ahí. Cambia el nombre de una con `/ficha editar`, o bórrala.
