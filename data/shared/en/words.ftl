## Names

name-article = the
    .aka = a, an, some, one, my, his, her, their, another
item-too-few = The quantity must be 1 or more, and not { $typed }. To take something away, use `/sheet item remove`.
item-two-counts = You gave two quantities, { $typed } and { $option }. Keep only one.
item-near = “{ $typed }” is not on the list, but it is like something that is.
item-as-typed = Something else: { $typed }

## A check's words

check-pointing-link = at
    .aka = to, on, onto, into, with, against, vs, from, off, using
check-link = and
    .aka = as, of, for
check-word-luck = Luck
check-word-hard = difficult
    .aka = hard, very hard, very difficult
check-word-easy = easy
    .aka = very easy
check-spend = spending
    .aka = spend, using, use
check-points = points
    .aka = point
check-quoted = “{ $typed }”
check-counts = does it count for the roll?
check-how-many = how many points of { $what } do you spend?
check-no-figure = the rules give it no figure. Choose one, or type the one that the GM gives.
check-other-score = this roll is not made with that.
check-only-formulas = that applies only to plain dice.
check-as-comment = It is a comment
check-no-advantage = This roll takes no advantage or disadvantage: use a modifier, such as `+2`. If it is a comment, put it after ` # `.
check-both-advantages = You gave both advantage and disadvantage. Keep one, or neither if they cancel out.
check-no-more-dice = This roll takes no more dice: use a modifier, such as `+2`. If it is a comment, put it after ` # `.
check-too-many-dice = A roll takes up to { $most } more dice, of 2 to { $sides } sides.
check-one-choice = “{ $typed }” names two choices, and this roll takes only one.
check-spend-unclear = I cannot tell how much “{ $typed }” spends. Give it once, as a positive number: `+2 { $what }`.
check-spent-twice = The text spends { $typed } and the option { $option }. Keep only one of the two figures.
roll-secret-in-words = Nothing was rolled: with “{ $typed }” in the text, the whole table would see it. Choose who does with the `visibility` option. If it is a comment, put it after ` # `.
    .asked = With “{ $typed }” in the text, the whole table would see the results. Use the `blind` or `secret` option. If it is a comment, put it after ` # `.
check-spend-later = Each player chooses what to spend when rolling. Take Luck and Credit out of the text.

## Amounts

amount-none = It comes to 0: nothing changes.
amount-stops = It stops at { $n }, which is the limit.
amount-hint = From { $low } to { $high }, or dice. For example: 2 or 1d4
