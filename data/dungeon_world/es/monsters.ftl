## Monsters

dw-instinct = Instinto
dw-foe-no-figures = sin cifras: el DJ decide cuándo cae
dw-tag-horde = horda
dw-tag-group = grupo
dw-tag-solitary = solitario
dw-tag-tiny = diminuto
dw-tag-small = pequeño
dw-tag-large = grande
dw-tag-huge = enorme
dw-tag-amorphous = amorfo
dw-tag-cautious = cauto
    .aka = cauteloso, precavido
dw-tag-construct = constructo
dw-tag-devious = taimado
dw-tag-divine = divino
dw-tag-hoarder = acaparador
dw-tag-intelligent = inteligente
dw-tag-organized = organizado
dw-tag-planar = planar
dw-tag-stealthy = sigiloso
dw-tag-terrifying = aterrador
