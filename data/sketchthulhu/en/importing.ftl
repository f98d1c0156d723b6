sk-invalid-listed = “{ $name }” is already on the game's list
