aq-item = Objeto
    .heals = cura { $amount } de { $what }
    .only-one = Solo cambia una unidad. Sin cambios: { $n }.
    .no-prices = Las reglas no traen lista de precios.
    .no-room = No hay sitio para: { $items }. { $rule } Hay que dejar algo antes, con `/ficha objeto quitar`.
