mythfire: tile 1
