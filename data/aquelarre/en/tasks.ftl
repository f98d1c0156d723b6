help-task-aq-health = 🩸 Wounds and Racionalidad
help-task-aq-book = 🔖 With the printed book
