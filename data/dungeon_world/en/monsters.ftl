## Monsters

dw-instinct = Instinct
dw-foe-no-figures = no figures: the GM says when it falls
dw-tag-horde = horde
dw-tag-group = group
dw-tag-solitary = solitary
dw-tag-tiny = tiny
dw-tag-small = small
dw-tag-large = large
dw-tag-huge = huge
dw-tag-amorphous = amorphous
dw-tag-cautious = cautious
    .aka = wary
dw-tag-construct = construct
dw-tag-devious = devious
dw-tag-divine = divine
dw-tag-hoarder = hoarder
dw-tag-intelligent = intelligent
dw-tag-organized = organized
dw-tag-planar = planar
dw-tag-stealthy = stealthy
dw-tag-terrifying = terrifying
