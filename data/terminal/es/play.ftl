play-cmd-player = jugador
    .about = Juega como otra persona; sin nombre, dice quiénes hay
play-cmd-channel = canal
    .about = Pasa a otra mesa; sin nombre, dice cuáles hay
play-cmd-language = idioma
    .about = Cambia tu idioma y el de esta mesa
play-cmd-buttons = botones
    .about = Numera los botones de los últimos mensajes
play-cmd-keys = teclas
    .about = Cómo se juega en el terminal
play-cmd-cancel = cancelar
    .about = Cierra un formulario sin cambiar nada
play-cmd-quit = salir
    .about = Sale; todo está ya guardado
play-opt-name = nombre
    .about = Uno conocido o uno nuevo
play-opt-language = idioma
    .about = Español o inglés

play-first-player = tú
play-first-table = principal
play-welcome = 🎲 **Cubilete** · `/` comandos · un número pulsa su botón · `?` ayuda · `/salir`
play-start = Crea un personaje con `/ficha nueva`, o prueba `/tirar 2d6+1`. Todo se guarda solo.
play-resume = Aquí lo dejaste. `/historial` muestra lo último que pasó.
play-keys-hint = En el terminal, `?` explica los botones, los formularios y cómo cambiar de jugador.
play-keys =
        {"*"}*Cómo se juega en el terminal**
        `/tirar 2d6+1       ` Un comando, con sus `opción:valor`. Tab completa
        `2                  ` Pulsa el botón [2]. También vale su texto
        `2 5 6              ` Elige varias entradas de un menú
        `/botones           ` O una línea vacía: los botones de mensajes anteriores
        `/jugador Ana       ` Juega como otra persona, con sus propias fichas
        `/canal otra        ` Pasa a otra mesa
        `/idioma en         ` Cambia tu idioma y el de la mesa
        `/ayuda             ` Los comandos y las reglas de cada juego
        `/salir             ` O Ctrl-D. Todo está ya guardado
play-seated = Juegas como **{ $player }** en la mesa **{ $table }**.
play-known-player = Jugadores: { $names }. Cambia con `/jugador nombre`.
play-known-table = Mesas: { $names }. Cambia con `/canal nombre`.
play-language = Ahora en español.
play-private = 🔒 Privado · { $player }
play-several = (de { $fewest } a { $most } números, separados por espacios)
play-none = Nada
play-form = Intro acepta lo que hay [entre corchetes], `-` lo vacía y `/cancelar` cierra.
play-saved = 💾 Guardado en { $path }

play-not-saved = No he podido guardar el archivo en esta carpeta: { $cause }
play-bad-name = Un nombre tiene de 1 a { $most } caracteres.
play-unknown = «{ $typed }» no es un botón ni un comando. Los comandos empiezan por `/`; `?` da ayuda.
play-ambiguous = «{ $typed }» puede ser { $options }. Escribe su número o el texto entero.
play-no-number = Los números van del 1 al { $most }. `/botones` los muestra.
play-no-buttons = Ahora no hay botones numerados. `/mesa estado` muestra lo que queda pendiente.
play-one-control = Elige un solo botón, o varias entradas de un mismo menú.
play-how-many = En «{ $menu }» se eligen de { $fewest } a { $most }.
play-same-numbers = ↑ Los números de arriba siguen valiendo; Intro los muestra otra vez.
