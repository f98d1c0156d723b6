## Gear

dw-tag-awkward = awkward
    .aka = unwieldy
dw-tag-worn = worn
