mythfire: map 1
tiles: [tile 0000]
no_roads: ['0403', '0404']
