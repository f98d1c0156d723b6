entry-table = Tabla
    .aka = tabla aleatoria
    .rows = Filas, una por línea
    .rows-aka = filas
    .dice = Dados
    .unreadable = escribe unos dados, como 1d20 o 2d6
    .near = Si buscabas una tabla, escribe su nombre entero: { $names }.
    .gap = con { $dice } puede salir { $roll }, y no hay fila para ese resultado. Si esos números son cantidades, numera las filas: «1: 10 monedas»
    .clash = la fila { $faces } se solapa con otra, o no puede salir con { $dice }
    .count = { $n ->
        [one] 1 fila
       *[other] { $n } filas
    }
    .too-many = En una tabla se puede tirar de 1 a { $most } veces de golpe.
    .modifier = «{ $typed }» no es un modificador. Tras el nombre de la tabla, escribe uno como `+2` o `-1d4`.
    .too-hard = { $name } lleva demasiados dados para calcular la probabilidad de cada fila.
    .stopped = Faltan tiradas dentro de las filas: las tablas se anidan hasta { $depth } niveles, con { $most } tiradas y un mensaje como mucho.
    .drawn = ya había salido, así que: { $faces }
    .reshuffled = Ya habían salido todas las filas, así que vuelven todas.
    .left = { $n ->
        [one] Queda 1 fila por salir.
       *[other] Quedan { $n } filas por salir.
    }
    .hidden-macro = Otros pueden leer esa macro, y la tabla { $name } está oculta. Revélala antes, o guarda la macro solo para ti con `ámbito`.
table-doubt = Dudas sobre una tabla
    .title = he tomado «{ $typed }» por su título. Si es una fila, escribe un título encima
    .untitled = no tiene título, así que se llama como su primera fila. Escribe un título sobre las filas, acabado en dos puntos
    .joined = «{ $typed }» no lleva tirada ni viñeta, así que lo he unido a la fila de arriba
    .unused = «{ $typed }» parece una fila, pero no encaja en ninguna tabla, así que queda como texto
    .repeated = «{ $typed }» se queda fuera, porque sus tiradas ya son de las filas de arriba
    .overlap = dos filas tienen la misma tirada, así que esta empieza ahora en { $roll }
    .gap = ninguna fila tenía el { $roll }, así que esta empieza ahora ahí
    .dice = sus filas no encajan con ningún dado que nombre, así que se tira con { $dice }
    .beyond = tiene filas a las que { $dice } solo llega con un modificador
    .highest = he tomado cada número por la tirada más alta de su fila
    .weights = he tomado los números por pesos: una fila con 3 sale el triple que una con 1
    .not-weights = he tomado los números por tiradas. Si son pesos, escribe «Peso» sobre su columna
    .amounts = he tomado los números por cantidades, y todas las filas son igual de probables. Si son tiradas, escribe rangos como «1-3»
    .description = «{ $typed }» parece una descripción y no un título, así que comprueba el nombre de la tabla
    .steps = no nombra su dado, y puede que sea una lista de pasos y no una tabla. Si son pasos, bórrala del archivo
    .skipped = no nombra dados ni parece una tabla en la que tirar, así que se queda fuera
    .several = escribe aquí una sola tabla, sin encabezados
