help-task-sk-rolls = 🔎 Rolls with others
help-task-sk-health = 🩸 Wounds and Sanity
help-task-sk-lore = 🐙 The Mythos
help-task-sk-keeper = 🎩 Close an adventure
