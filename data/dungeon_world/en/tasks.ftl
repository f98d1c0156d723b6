help-task-dw-health = 🩸 Damage and conditions
help-task-dw-moves = ✨ Moves and spells
help-task-dw-rest = 🏕️ Between dangers
help-task-dw-followers = 🐾 Followers
help-task-dw-gm = 🎩 The GM screen
