targets-everyone = todos
    .aka = todas, a todos, a todas, todo el mundo, todo
targets-party = grupo
    .aka = el grupo, personajes, pjs, aliados, investigadores
targets-foes = enemigos
    .aka = enemigas, monstruos
targets-all-of = todos los { $name }
targets-missing = Como diriges, tienes que decir a quién afecta. Nómbralo en las opciones del comando, o escribe ahí `todos`.
targets-nobody = Ahora mismo «{ $typed }» no incluye a nadie en escena. Di a quién por su nombre.
targets-unknown = No hay ningún personaje ni enemigo llamado «{ $typed }».
    .no-fight = No hay ningún personaje llamado «{ $typed }». Fuera de combate, a un PNJ se le cura o se le hiere desde `/biblioteca ver`.
nobody-present = No hay nadie en escena. Nombra a quienes quieras incluir.

opt-combat-start-ambush = emboscada
    .about = Qué bando toma al otro por sorpresa
choice-combat-start-ambush-party = La tiende el grupo
choice-combat-start-ambush-foes = La tienden los enemigos
combat-ambush = Emboscada
    .party = 🌿 **Emboscada:** el grupo toma a sus enemigos por sorpresa.
    .foes = 🌿 **Emboscada:** los enemigos toman al grupo por sorpresa.

cmd-combat-edit = editar
    .about = Cambia las cifras de un enemigo sin anunciarlo
opt-combat-edit-foe = enemigo
    .about = Uno de los del combate
combat-edit = 🔒 La mesa no recibe ningún aviso.
    .name-taken = Ya hay alguien llamado «{ $name }». Elige otro nombre, para que no se confundan.
    .needs-gm = Sin nadie que dirija, los enemigos se corrigen a la vista de todos, desde el panel del combate.
    .unknown = No hay ningún enemigo llamado «{ $typed }» en el combate.
    .goes-on = El combate sigue

opt-table-ask-secret = en-secreto
    .about = Tiras tú por ellos, y no saben nada hasta que lo reveles
unknown-rolls = 🔒 Has tirado por ellos en secreto
    .footer = La mesa no sabe que se ha tirado. Nada cambia hasta que lo reveles.
    .one = Revelar solo la de…
    .no-spending = En una tirada que no saben que hacen no pueden gastar puntos.
    .question = Falta un dato, y preguntarlo delataría la tirada. { $question } Añade la respuesta al texto de la tirada: { $options }.
    .discarded = Tiradas descartadas. La mesa no se ha enterado.
ask-elsewhere = Esa tirada se ha pedido en otro sitio, y aquí no la verían. Hazla donde se pidió.

targets-link = a
    .aka = al, para
targets-source = de
    .aka = del, por, con
targets-twice = Has dicho a quién dos veces: «{ $typed }» y «{ $option }». Deja solo una.
