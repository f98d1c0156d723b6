## Names

name-article = el
    .aka = la, los, las, un, una, unos, unas, mi, mis, su, sus, otro, otra
name-counts-from-two = dos tres cuatro cinco seis siete ocho nueve diez once doce
item-two-counts = Has puesto dos cantidades, { $typed } y { $option }. Deja solo una.
item-near = «{ $typed }» no está en la lista, pero se parece a algo que sí está.
item-as-typed = Otra cosa: { $typed }
