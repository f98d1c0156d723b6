## Names

name-article = el
    .aka = la, los, las, un, una, unos, unas, mi, mis, su, sus, otro, otra
item-too-few = La cantidad tiene que ser 1 o más, y no { $typed }. Para restar algo, usa `/ficha objeto quitar`.
item-two-counts = Has puesto dos cantidades, { $typed } y { $option }. Deja solo una.
item-near = «{ $typed }» no está en la lista, pero se parece a algo que sí está.
item-as-typed = Otra cosa: { $typed }

## A check's words

check-pointing-link = a
    .aka = al, con, contra, sobre, ante, desde, por, usando, hacia
check-link = de
    .aka = del, en, y, e, como, algo
check-word-luck = Suerte
check-word-hard = difícil
    .aka = muy difícil, dificilísimo
check-word-easy = fácil
    .aka = muy fácil, facilísimo
check-spend = gastando
    .aka = gasto, gasta, gastar, usando, uso
check-points = puntos
    .aka = punto, pts
check-quoted = «{ $typed }»
check-counts = ¿cuenta para la tirada?
check-how-many = ¿cuántos puntos de { $what } gastas?
check-no-figure = las reglas no le dan una cifra. Elige una, o escribe la que diga quien dirige.
check-other-score = esta tirada no se hace con eso.
check-only-formulas = eso solo se aplica a dados sueltos.
check-as-comment = Es un comentario
check-no-advantage = Esta tirada no admite ventaja ni desventaja: usa un modificador, como `+2`. Si es un comentario, ponlo tras ` # `.
check-both-advantages = Has puesto ventaja y desventaja a la vez. Deja una, o ninguna si se anulan.
check-no-more-dice = Esta tirada no admite más dados: usa un modificador, como `+2`. Si es un comentario, ponlo tras ` # `.
check-too-many-dice = A una tirada se le añaden hasta { $most } dados, de 2 a { $sides } caras.
check-one-choice = En «{ $typed }» hay dos opciones, y esta tirada solo admite una.
check-spend-unclear = No sé cuánto gastar con «{ $typed }». Ponlo una sola vez y en positivo: `+2 de { $what }`.
check-spent-twice = El texto gasta { $typed } y la opción, { $option }. Deja solo una de las dos cifras.
roll-secret-in-words = No he tirado: con «{ $typed }» en el texto, lo vería toda la mesa. Elige quién lo ve con la opción `visibilidad`. Si es un comentario, ponlo tras ` # `.
    .asked = Con «{ $typed }» en el texto, toda la mesa vería los resultados. Usa la opción `a-ciegas` o `en-secreto`. Si es un comentario, ponlo tras ` # `.
check-spend-later = Cada cual decide qué gasta cuando tira. Quita del texto la Suerte y el Crédito.

## Amounts

amount-none = El resultado es 0: no cambia nada.
amount-stops = Se queda en { $n }, que es el límite.
amount-hint = De { $low } a { $high }, o dados. Por ejemplo: 2 o 1d4
