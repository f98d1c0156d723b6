aq-ambush = Es una emboscada: los enemigos atacan antes de que nadie pueda reaccionar.
    .spring = 👹 Lanzar la emboscada
aq-points = Puntos
    .harmed = **{ $name }** pierde { $n }.
    .healed = **{ $name }** recupera { $n }.
aq-foes-have-no-rr = Los enemigos no tienen RR ni IRR.

opt-aquelarre-heal-character = personaje
    .about = Uno o varios, con comas: personajes, enemigos o todos; si no lo dices, el tuyo
opt-aquelarre-hurt-character = personaje
    .about = Uno o varios, con comas: personajes, enemigos o todos; si no lo dices, el tuyo
opt-aquelarre-rr-character = personaje
    .about = Uno o varios, con comas, o todos; si no lo dices, el tuyo
opt-aquelarre-irr-character = personaje
    .about = Uno o varios, con comas, o todos; si no lo dices, el tuyo
