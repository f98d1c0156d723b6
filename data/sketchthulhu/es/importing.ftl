sk-invalid-listed = «{ $name }» ya está en la lista del juego
