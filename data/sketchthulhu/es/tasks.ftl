help-task-sk-rolls = 🔎 Tiradas entre varios
help-task-sk-health = 🩸 Heridas y Cordura
help-task-sk-lore = 🐙 Los Mitos
help-task-sk-keeper = 🎩 Cerrar una aventura
