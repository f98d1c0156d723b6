dw-handling = Poison
    .dangerous = It is dangerous for { $name }: one slip, and the GM may have them suffer it.
    .touch = On your weapon, it works by touch.
