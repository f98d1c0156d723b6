## The examples in the library's forms: a name for each kind of entry, and its fields

example-shared-block = Three boats are missing from the harbour
example-shared-note = Telegram
    .text = The harbour lights went out.
    .picture = https://example.com/mapa.png
example-shared-table = Weather
    .text = Roll it at dawn.
    .rows = 1-6 Rain
    .dice = 1d6
