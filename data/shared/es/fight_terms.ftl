fight-terms =
    .modifier = { $n } a los ataques
    .one-at-a-time = Los enemigos pelean de uno en uno
    .damage = { $n } de daño en cada asalto
    .rounds = { $n ->
            [one] Dura un asalto
           *[other] Dura { $n } asaltos
        } como mucho
    .blows = { $n ->
            [one] Un solo golpe lo detiene
           *[other] { $n } golpes en un mismo asalto lo detienen
        }
    .no-flight = No se puede huir
    .flight = { $n ->
            [0] Se puede huir
            [one] Se puede huir tras un asalto
           *[other] Se puede huir tras { $n } asaltos
        }
