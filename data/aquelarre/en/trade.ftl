aq-item = Item
    .heals = heals { $amount } { $what }
    .only-one = Only one of them changes. Left as they were: { $n }.
    .no-prices = The rules have no price list.
    .no-room = There is no room for: { $items }. { $rule } Leave something first, with `/sheet item remove`.
