fight-terms =
    .foes-first = Los enemigos atacan primero
    .shooting = Se puede disparar
    .modifier = { $n } a los ataques
    .one-at-a-time = Los enemigos pelean de uno en uno
    .damage = { $n } de daño en cada asalto
    .rounds = { $n ->
            [one] Dura un asalto
           *[other] Dura { $n } asaltos
        } como mucho
    .blows = { $n ->
            [one] El combate acaba si recibes un golpe
           *[other] El combate acaba si recibes { $n } golpes en un mismo asalto
        }
    .no-flight = No se puede huir
    .flight = { $n ->
            [0] Se puede huir
            [one] Se puede huir tras un asalto
           *[other] Se puede huir tras { $n } asaltos
        }
