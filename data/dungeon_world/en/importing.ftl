dw-invalid-spells = it takes { $most } spells with a level, besides cantrips and rotes
