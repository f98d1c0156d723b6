gamebook-report = Libro de { $game }. Secciones: { $sections } · capítulos: { $chapters } · opciones: { $choices } · pruebas: { $checks } · combates: { $fights } · enemigos: { $foes } · ganancias y pérdidas: { $changes } · finales: { $endings }
    .faults = { $n ->
            [0] Sin fallos.
            [one] ⚠️ Tiene un fallo, pero se puede jugar:
           *[other] ⚠️ Tiene { $n } fallos, pero se puede jugar:
        }
    .no-game = otras reglas, o sin reglas
    .played = { $n ->
            [0] Los lectores simulados llegaron a todas las secciones a las que lleva algún camino.
           *[other] Ningún lector simulado llegó a { $sections } ({ $n } en total). Revisa los requisitos de los caminos que llevan allí.
        }
    .in-file = El adjunto gamebook.txt los trae todos.
    .script = El adjunto gamebook.md es el libro tal como lo entendí. Corrige sus líneas que empiezan por `@` y vuelve a cargarlo.
gamebook-fault = Línea { $line }: { $cause }
    .broken = lleva a la sección { $what }, que no existe.
    .repeated = el número { $what } está repetido; vale la primera sección que lo lleva.
    .unreachable = ningún camino llega a la sección { $what }.
    .dead-end = la sección { $what } no tiene salida ni es un final.
    .stranded = un lector puede llegar a la sección { $what } y encontrar cerradas todas las salidas. Añade una sin requisitos.
    .trap = a partir de la sección { $what }, todos los caminos dan vueltas y ninguno termina.
    .doubt = puede que { $what } sea un enlace. El lector lo verá como un botón entre interrogaciones.
    .appendix = lo que sigue parecen apéndices, y se deja fuera. Si es parte de la sección { $what }, cambia el título de esa línea, y no la empieces con #.
    .preface = el prefacio es demasiado largo; solo se conservan sus últimos { $what } caracteres.
    .figure = «{ $what }» parece una cifra de la ficha, pero no es ninguna que un libro pueda cambiar. Si es un objeto, escríbelo sin número.
    .item = ninguna sección da el objeto «{ $what }».
    .counter = ninguna sección fija ni aumenta el contador «{ $what }».
    .crowded = la sección { $what } tiene demasiadas opciones; se omiten las últimas.
    .directive = no entiendo «{ $what }».
    .ephemeral = Discord borra esa imagen al cabo de un tiempo. Publícala en un mensaje normal y usa el enlace de esa copia.
    .need = no entiendo el requisito «{ $what }».
    .check = no conozco la prueba «{ $what }».
    .keyword = ninguna sección da la clave «{ $what }».
    .foes = los enemigos de la sección { $what } son demasiados, no se sabe cuántos son, o sus cifras se salen de las reglas.
    .no-game = «{ $what }» necesita las reglas de un juego. Indícalo con `@juego`, o usa un `@contador`.
    .no-foes = la sección { $what } tiene desenlaces de combate, pero ningún enemigo.
gamebook-no-sections = No encuentro ninguna sección. Cada una empieza con su número en una línea aparte: `12`, `## 12` o `II 51`.
gamebook-format = Es una historia de { $tool }, un formato que no sé leer. Leo libros con secciones numeradas, en texto, Markdown, PDF, DOCX o HTML.
gamebook-too-big = Un libro puede ocupar { $mb } MB como mucho. Divídelo en tomos.
    .sections = Tiene { $n } secciones, y el máximo es { $most }. Divídelo en tomos.
    .section = El texto que empieza en la línea { $line } pasa de { $most } caracteres. Divídelo en varias secciones.
    .books = Ya tienes { $most } libros en este servidor. Quita uno con `/librojuego quitar`.
gamebook-overtaken = Ese libro no terminó de cargarse. Vuelve a cargarlo con `/librojuego cargar`.
gamebook-replace = Ya tienes un libro titulado «{ $title }». ¿Lo sustituyo por este archivo? No se puede deshacer, y quien lo esté leyendo seguirá con el nuevo. Para tener los dos, cambia el título en la primera línea del archivo y vuelve a cargarlo.
    .yes = Sustituir el libro
    .no = Conservar el anterior
    .done = El libro se ha sustituido.
    .kept = «{ $title }» queda como estaba.
gamebook-remove = ¿Borro «{ $title }»? No se puede deshacer. Quien lo esté leyendo podrá seguir si lo vuelves a cargar.
    .yes = Borrar el libro
    .done = «{ $title }» se ha borrado.
    .not-yours = Un libro solo lo borra quien lo cargó.
gamebook-cli = Revisa o convierte un librojuego
    .check = Dice qué entiende del libro, y cada fallo con su línea
    .convert = Escribe el libro con una directiva por cada cosa que dedujo, para corregirlo y volver a cargarlo
    .output = Dónde escribirlo. Sin ruta, se muestra en pantalla
    .converted = Libro escrito en { $path }.
    .book = Un archivo .txt, .md, .pdf, .docx o .html
    .map = Dónde escribir el mapa de las secciones: .mmd para Mermaid, .dot para Graphviz
    .drawn = Mapa escrito en { $path }.
    .same-file = Eso borraría el libro. Dale otro nombre.
    .file = No puedo usar { $path }: { $detail }
    .refused = { $path }: { $cause }
