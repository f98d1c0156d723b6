## Names

name-article = the
    .aka = a, an, some, one, my, his, her, their, another
name-counts-from-two = two three four five six seven eight nine ten eleven twelve
item-two-counts = You gave two quantities, { $typed } and { $option }. Keep only one.
item-near = “{ $typed }” is not on the list, but it is like something that is.
item-as-typed = Something else: { $typed }
