cmd-privacy = privacidad
    .about = Descarga o borra lo que el bot guarda de ti
cmd-privacy-export = exportar
    .about = Descarga tus datos de todos los servidores
cmd-privacy-forget = olvidar
    .about = Borra tus datos en todos los servidores, tras confirmarlo
cmd-privacy-wipe = vaciar
    .about = Borra todos los datos de este servidor, tras confirmarlo; solo administradores

privacy-export = Tus datos
    .ask = Te envío un archivo, que solo ves tú, con tus fichas, borradores, macros, biblioteca e historial de **todos los servidores** y mensajes directos. No incluye el resultado de las tiradas secretas sin revelar ni el contenido de las preguntas pendientes.
    .yes = Envíame mis datos
    .part = Archivo { $part } de { $n }.
    .done = Descárgalo ahora: este mensaje no se conserva. README.txt explica lo que contiene.
privacy-readme =
        Lo que Cubilete guarda del usuario de Discord { $user }.
        sheets/: cada ficha, lista para /ficha importar.
        documents.json: tus fichas (también las borradas, y las copias que guardan las mesas que dejaron), borradores, macros, biblioteca y plazas. Las tiradas secretas y las preguntas pendientes figuran con "withheld" y sin contenido, que puede ser secreto de quien dirige.
        pictures/: las imágenes subidas a tus fichas y a tu biblioteca.
        tables.json: las mesas que abriste o diriges.
        history.json: tus acciones, y lo que otros hicieron a tus fichas a la vista de la mesa. Tus acciones privadas figuran como las viste tú. Las sumas de dados son solo de los que vio la mesa.
        earlier.json: las versiones anteriores que se guardan para /deshacer.
        Una lista larga sigue en nombre-2.json, y en más archivos zip si hace falta.
privacy-forget = ¿Borrar todos tus datos?
    .ask =
        Se borran tus fichas (**{ $n }**), borradores, macros, biblioteca, tiradas e historial en **todos los servidores** y mensajes directos, y tu nombre y los de tus personajes desaparecen del historial de los demás. Si diriges una mesa, se queda sin nadie que dirija.
        {"*"}*No se puede deshacer.** `/privacidad exportar` te da antes una copia.
    .kept = Se conserva el trabajo de los demás: lo que sus fichas dicen de tus personajes y las entradas de la biblioteca que alguien escribió contigo. Si quien modera o dirige te echó de una mesa, guardo allí tu id de Discord, solo para que la expulsión siga en vigor.
    .yes = Borrar mis datos
    .done = Tus datos se han borrado
privacy-wipe = ¿Borrar todos los datos de este servidor?
    .ask =
        Se borra **lo de todo el mundo** en este servidor. Mesas: **{ $tables }**. Fichas: **{ $sheets }**. Acciones registradas: **{ $events }**. También los combates, borradores y macros.
        {"*"}*No se puede deshacer.** Cada cual puede guardar antes lo suyo con `/privacidad exportar`.
    .yes = Vaciar el servidor
    .done = Los datos de este servidor se han borrado
    .who = Solo quien administra un servidor puede vaciarlo, y desde ese servidor. Para borrar lo tuyo, usa `/privacidad olvidar`.
privacy-unfinished = El borrado ha empezado, pero la base de datos ha fallado antes de acabarlo. Lo terminaré cuando el bot vuelva a arrancar, así que avisa a quien lo aloja.
privacy-remains = Los mensajes ya publicados siguen en Discord. Las copias de seguridad de quien aloja el bot conservan los datos hasta que caducan; su política de privacidad dice cuándo.
privacy-someone = alguien
privacy-erased = Borrado a petición de quien jugaba
