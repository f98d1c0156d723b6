help-task-dw-health = 🩸 Daño y estados
help-task-dw-moves = ✨ Movimientos y conjuros
help-task-dw-rest = 🏕️ Entre peligros
help-task-dw-followers = 🐾 Seguidores
help-task-dw-gm = 🎩 La pantalla del DJ
