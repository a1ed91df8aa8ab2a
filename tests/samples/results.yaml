mythfire: results 1
results:
  - id: 3fa85f6457e1
    date: '2026-03-01'
    title: The Ford
    west: 'No'
    east: 'Ἕκτωρ: b'
    winner: east
    orders: 88
  - id: 3fa85f6457e1
    game: 2
    date: '2026-03-01'
    title: The Ford
    west: 'Ἕκτωρ: b'
    east: 'No'
    winner: west
    orders: 61
    won_series: true
  - id: 77c0a1d2e3f4
    date: '2026-03-02'
    title: Skirmish
    west: 'No'
    east: 'Ἕκτωρ: b'
    orders: 5
    struck: true
  - id: b1946ac92492
    date: '2026-03-04'
    title: The Herdsmen
    winner: west
    orders: 40
    scenario: the-herdsmen
    level: normal
