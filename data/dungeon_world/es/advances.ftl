dw-handling = Veneno
    .dangerous = Es peligroso para { $name }: si se descuida, el DJ puede hacérselo sufrir.
    .touch = Puesto en tu arma, actúa por contacto.
