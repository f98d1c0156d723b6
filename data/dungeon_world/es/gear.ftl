## Gear

dw-tag-awkward = aparatosa
    .aka = aparatoso
dw-tag-worn = puesta
