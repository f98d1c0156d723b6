help-task-aq-health = 🩸 Heridas y Racionalidad
help-task-aq-book = 🔖 Con el libro en papel
