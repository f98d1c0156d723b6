line-unknown-command = No conozco el comando «{ $typed }».
line-unknown-choice = «{ $typed }» no es una de las opciones.
line-stray = No sé a qué opción va «{ $typed }». Escribe opción:valor.
line-missing = Falta: { $options }. Escribe opción:valor.
line-no-file = No encuentro el archivo { $typed }, o no tengo permiso para leerlo.
