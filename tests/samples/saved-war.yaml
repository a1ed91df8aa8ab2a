mythfire: campaign 1
rules: 1
title: 'Ἴλιον: the tenth year'
briefing: Take the city.
years: 12
year: 10
west:
  name: Achaea
  vocation: general
  influence: 30
  renown: 5
  dead: [nestor]
east:
  name: Troy
  seat: easy
  vocation: priest
  influence: 20
states:
  argos: {treasury: 2500, will: 10, rate: 100, resentment: 0}
  pylos: {treasury: 0, will: 10, rate: 100, resentment: 0}
  troy: {treasury: 4500, will: 8, rate: 200, resentment: 1}
holders:
  lemnos: east
  knossos: neutral
ravaged: [pylos]
hosts:
  beach: [man, man, man, ogre]
  ida: [man, amazon]
  troy: [man, centaur]
fleets:
  aulis: {argos: 2}
  knossos: {crete: 1}
stakes:
  knossos: {old: 2, west: 1.5, east: 0}
manpower:
  troy: 1.5
tables:
  creatures:
    amazon: {cost: 1.5, size: small, defense: 1,
      attacks: [{strength: 1, range: [1, 2], air: true}], walk: 4,
      traits: [fights-mounted, man-type, self-directed]}
    centaur: {cost: 3, size: medium, defense: 2,
      attacks: [{strength: 2, range: [1, 2], air: true}], walk: 6,
      traits: [self-directed], carries: [amazon, hero, icarus, man]}
    chimera: {cost: 3, size: medium, defense: 3,
      attacks: [{strength: 2, name: dragon, air: true, spread: false,
      fire: true}, {strength: 3, name: lion, spread: false},
      {strength: 1, name: snake, spread: false}], walk: 4}
    cyclops: {cost: 3.5, size: large, defense: 3,
      attacks: [{strength: 4, range: [2, 3], spread: false}], walk: 3}
    dragon: {cost: 6, size: large, defense: 4, attacks: [{strength: 3,
      air: true, spread: false, fire: true, beyond: 2}], walk: 3,
      fly: 6}
    giant: {cost: 4, size: large, defense: 5, attacks: [{strength: 6}],
      walk: 2}
    goblin: {cost: 0.5, size: small, defense: 1,
      attacks: [{strength: 0.5}], walk: 5}
    griffin: {cost: 3.5, size: medium, defense: 3,
      attacks: [{strength: 4, from_air: false}], walk: 4, fly: 5}
    harpy: {cost: 1, size: small, defense: 1, attacks: [{strength: 0.5,
      air: true}], fly: 6}
    hero: {cost: 3, size: small, defense: 2, attacks: [{strength: 2}],
      walk: 4, leads: 4, traits: [hero, man-type]}
    hippogriff: {cost: 3, size: medium, defense: 2,
      attacks: [{strength: 2, air: true}], walk: 5, fly: 8,
      carries: [hero]}
    hydra: {cost: 3, size: large, defense: 4, attacks: [{strength: 1,
      count: 5, spread: false, most_on: {small: 1, medium: 2,
      large: 5}}], walk: 3}
    icarus: {cost: 1.5, size: small, defense: 1,
      attacks: [{strength: 1, from_air: false}], walk: 4, fly: 7,
      leads: 3, traits: [man-type, wax-wings]}
    man: {cost: 1, size: small, defense: 1, attacks: [{strength: 1}],
      walk: 4, leads: 3, traits: [man-type]}
    minotaur: {cost: 2.5, size: medium, defense: 3,
      attacks: [{strength: 3}], walk: 4, traits: [steadfast]}
    ogre: {cost: 3, size: large, defense: 4, attacks: [{strength: 4}],
      walk: 3}
    pegasus: {cost: 2, size: medium, defense: 2,
      attacks: [{strength: 1}], walk: 6, fly: 10, carries: [amazon,
      hero, icarus, man]}
    roc: {cost: 4, size: large, defense: 3, attacks: [{strength: 4,
      spread: false, sizes: [medium, large]}], fly: 7}
    skeleton: {cost: 1, size: small, defense: 1,
      attacks: [{strength: 1, fear: true}], walk: 4}
    unicorn: {cost: 2, size: medium, defense: 2,
      attacks: [{strength: 2, spares: [amazon]}], walk: 8,
      carries: [amazon]}
  combat:
    -4: [AX, AX, AX, AR2, AR1, NR]
    -3: [AX, AX, AR2, AR1, NR, DR1]
    -2: [AX, AR2, AR1, NR, DR1, DR2]
    -1: [AX, AR1, NR, DR1, DR2, DX]
    1: [AR2, NR, DR1, DR2, DX, DX]
    2: [AR1, DR1, DR2, DX, DX, DX]
    3: [NR, DR2, DX, DX, DX, DX]
    4: [DR2, DX, DX, DX, DX, DX]
  terrain:
    clear: {cost: 1}
    rough: {cost: 2}
    woods: {cost: 2, shift: -1, cover: -1}
    hills: {cost: 2, shift: -1}
    swamp: {cost: 3, shift: 1}
    river: {cost: 3, shift: 1}
    village: {cost: 1, cover: -1}
    town: {cost: 1, shift: -1, cover: -1}
    city: {cost: 1, shift: -2, cover: -1}
    mountain: {}
    lake: {}
theatre:
  title: The Strait
  states:
    argos:
      side: west
      home: argolis
      port: aulis
      treasury: 2500
      helots: [vale]
    pylos:
      side: west
      home: vale
      port: pylos
    troy:
      side: east
      home: troad
      port: troy
      treasury: 6000
      trade:
        - {from: troy, to: [lemnos], pays: 1000}
      reserve: {talents: 1000, unless_rebels: 1, unless_lost: [ida]}
  sides:
    west:
      allegiance: {rich: 1.25, middle: 1, workers: 1, peasants: 1,
        poor: 0.75}
      generals: {ajax: 1, nestor: 0}
      late: {pyrrhus: 2}
    east:
      seamanship: 1
      allegiance: {rich: 1, middle: 1, workers: 1, peasants: 1,
        poor: 1}
      generals: {hector: 2, paris: 0}
  areas:
    argolis:
      holder: west
      spaces:
        argos: {at: [22.72, 37.63], country: plains, walls: 2,
          people: 1 rich, breeds: [hydra]}
        aulis: {at: [23.59, 38.43], country: mixed, walls: 0,
          works: public}
    vale:
      holder: west
      tributary: argos
      serfs: true
      spaces:
        pylos: {at: [21.69, 36.95], country: marsh, walls: 0,
          people: 3 poor}
    troad:
      holder: east
      spaces:
        troy: {at: [26.24, 39.96], country: mixed, walls: 3,
          people: 2 middle, breeds: [amazon, centaur]}
        ida: {at: [26.85, 39.7], country: forest, works: major}
        beach: {at: [26.15, 39.8], country: plains, works: minor,
          holder: west}
    isles:
      holder: east
      tributary: troy
      spaces:
        lemnos: {at: [25.25, 39.92], country: mixed, walls: 0,
          people: 2 workers}
    crete:
      navy: 2
      price: 40
      spaces:
        knossos: {at: [25.16, 35.3], country: mixed, walls: 1,
          people: 2 peasants, breeds: [minotaur]}
  paths:
    land:
      - [pylos, argos, aulis]
      - [beach, ida, troy]
    sea:
      - [aulis, lemnos, beach]
      - [pylos, knossos, lemnos, troy]
    both:
      - [beach, troy]
    portage:
      - [pylos, aulis]
  networks:
    - [ida, beach]
  bounties:
    - {for: [argos, troy], area: crete, spaces: 1, pays: 1500,
      including: knossos, despite_helots: true}
  levies:
    troy: {areas: [troad], untouched: 2, foot: [man, man],
      horse: [centaur], uneasy: true}
  numbers:
    vocations:
      politician: {own_income: 4, assassination_needs: 6,
        garrison_bonus: 0, turning_share: 0.6, extorts: false,
        investment_bonus: 2, least_manpower: 0}
      priest: {own_income: 5, assassination_needs: 6,
        garrison_bonus: 0, turning_share: 2/3, extorts: false,
        investment_bonus: 1, least_manpower: 1}
      general: {own_income: 3, assassination_needs: 6,
        garrison_bonus: 1, turning_share: 2/3, extorts: false,
        investment_bonus: 0, least_manpower: 0}
      rogue: {own_income: 3, assassination_needs: 5, garrison_bonus: 0,
        turning_share: 2/3, extorts: true, investment_bonus: 3,
        least_manpower: 0}
    most_orders: 10
    most_investments: 3
    renown_a_rank: 50
    highest_rank: 6
    assassination_cost: 4
    renown_lost_a_rank: 20
    guard_cost: 2
    most_guard: 2
    repair_cost: 3
    sabotage_cost: 4
    sabotage_beats: 3
    sway_steps: [10, 20]
    sway_counts: [1, 2/3, 0.25]
    garrison_steps: [4, 8]
    garrison_years: [5, 15]
    stability_years: [5, 10]
    stake_fades_above: 40
    stake_fades_by: 0.25
    holder_stake: 2
    old_order_stake: 0.5
    usual_price: 30
    yields: {rich: 7, middle: 4, workers: 2, peasants: 2, poor: 1}
    works_dice: {major: [8, 8], minor: [6, 6], public: []}
    network_income: 3
    points_an_upkeep: 10
    investment_cost: 5
    investment_die: 20
    investment_steps: [4, 8, 11, 16, 19, 22]
    investment_returns: [0, 3, 5, 7, 10, 15, 20]
    manpower: {rich: 0, middle: 0.5, workers: 1, peasants: 1, poor: 2}
    most_manpower: 2
    most_march_points: 40
    march_cost_a_point: 10
    march_cost_a_ship: 50
    siege_cost: 200
    points_a_ship: 4
    interceptor_skill: 1
    ships_a_bonus: 2
    general_kind: hero
    soldier_kind: man
    fortress_strength: 4
    overwhelming: 2
    siege_overwhelming_bonus: 1
    siege_weak_penalty: 2
    siege_people_bonus: 1
    siege_supplied_penalty: 2
    siege_needs: 6
    most_will: 12
    starting_will: 10
    land_successes: 2
    sea_successes: 1
    siege_successes: 1
    withdrawal_successes: 1
    most_will_lost: 3
    margin_to_gain_will: 2
    will_gained: 1
    will_lost_at_home: 1
    helot_spaces: 2
    decline_will: 2
    home_tribute: 500
    broken_home_tribute: 250
    serf_tribute: 300
    broken_serf_tribute: 150
    will_lost_without_trade: 1
    rates: [100, 200, 300]
    resentments: [0, 1, 2]
    resentment_shed: 1
    garrison_points: 4
    rebel_soldiers: 2
    ship_cost: 250
    most_ships_built: 3
    ship_upkeep: 50
    recruit_cost_a_point: 100
    recruit_manpower: 1
    most_units: 660
    levy_host_limit: 40
    deaths_for_late_generals: 3
    fewest_generals: 4
orders:
  - sway knossos 12
  - end
  - guard ida
  - end rolls 6 5 1 4
  - pass
  - march ajax beach ida with man1 man2 man3 ogre1
  - stand paris
  - result west fallen man4 amazon1 paris
  - march hector troy ida with man5 centaur1
  - stand
battles:
  7:
    mythfire: battle 1
    rules: 1
    title: The Battle of Ida, year 10
    briefing: Achaea's host, under Ajax, marches on Ida. Troy's host,
      under Paris, stands before it. Whoever holds Ida after turn 15
      wins. The fallen are lost to the war, and a side that retreats
      keeps its survivors.
    last_turn: 15
    first: west
    west:
      name: Achaea
      points: 10
      seat: easy
      units:
        - hero 0105
        - man 0206
        - man 0204
        - man 0205
        - man 0305
        - ogre 0304
      identities:
        hero1: ajax
        man2: man1
        man3: man2
        man4: man3
        ogre1: ogre1
    east:
      name: Troy
      points: 10
      seat: easy
      units:
        - hero 2016
        - man 1915
        - amazon 1916
      identities:
        hero2: paris
        man5: man4
        amazon1: amazon1
    goals:
      - name: Ida
        hold: ['1210', '1309', '1310']
        held_by: east
        wins: true
    map:
      title: The Windy Oaks of Argos
      tiles:
        - deep-forest 0100
        - glade 0101 facing SE
        - oak-wood 0200 facing SE
        - twin-copses 0201 facing NE
        - oak-wood 0202 facing NW
        - glade 0300 facing NW
        - deep-forest 0301 facing S
      sheets:
        deep-forest:
          terrain:
            hills: ['0503']
            woods: ['0101', '0102', '0103', '0200', '0201', '0202',
              '0203', '0204', '0205', '0300', '0301', '0302', '0304',
              '0305', '0401', '0402', '0404', '0405', '0406', '0500',
              '0501', '0502', '0504', '0505', '0601', '0602', '0604',
              '0605', '0702', '0703', '0704', NW2, S1, SE2]
        glade:
          terrain:
            woods: ['0102', '0103', '0201', '0202', '0203', '0300',
              '0301', '0304', '0400', '0401', '0405', '0406', '0501',
              '0504', '0505', '0603', '0604', '0605', '0702', '0703']
        oak-wood:
          terrain:
            woods: ['0103', '0202', '0203', '0204', '0301', '0302',
              '0303', '0304', '0401', '0402', '0403', '0404', '0501',
              '0502', '0503', '0602', '0603']
        twin-copses:
          terrain:
            woods: ['0102', '0201', '0202', '0301', '0504', '0604',
              '0605', '0703']
      terrain:
        town: ['1210']
        village: ['1309', '1310']
    orders:
      - walk ogre1 0504
      - walk hero1 0306
      - walk man1 0407
      - walk man2 0404
      - walk man3 0406
      - walk man4 0506
      - end
      - end
      - walk amazon1 1617
      - walk hero2 1815
      - walk man5 1714
      - end
      - end
      - walk ogre1 0805
      - walk hero1 0507
      - walk man1 0607
      - walk man2 0704
      - walk man4 0808
      - walk man3 0506
      - end
      - end
      - walk amazon1 1314
      - walk hero2 1614
      - walk man5 1413
      - end
      - end
      - walk ogre1 1106
      - walk man1 0908
      - walk man2 0907
      - walk man3 0807
      - walk man4 1210
      - walk hero1 0808
      - end
      - end
      - walk amazon1 1412
      - walk hero2 1312
      - walk man5 1511
      - end
      - end
      - walk ogre1 1208
      - walk man1 1206
      - walk hero1 0908
      - walk man3 0808
      - walk man4 1008
      - end
      - end
      - walk man5 1310
      - end
      - end
      - walk ogre1 1210
      - walk hero1 1106
      - walk man1 0807
      - walk man2 0906
      - walk man3 0711
      - walk man4 0710
      - end
      - attack man5 with ogre1 rolls 2
      - end
      - walk amazon1 1309
      - walk hero2 1214
      - end
      - end
      - walk hero1 1109
      - walk man1 1009
      - walk man2 1108
      - walk man3 1010
      - walk man4 0908
      - end
      - attack amazon1 with ogre1 rolls 4
      - end
      - walk hero2 1310
      - end
      - end
      - walk hero1 1209
      - walk man1 1309
      - walk man3 1109
      - walk man4 1110
      - end
      - attack hero2 with ogre1 pray 6
  10:
    mythfire: battle 1
    rules: 1
    title: The Battle of Ida, year 10
    briefing: Troy's host, under Hector, marches on Ida. Achaea's host,
      without a general, stands before it. Whoever holds Ida after turn
      15 wins. The fallen are lost to the war, and a side that retreats
      keeps its survivors.
    last_turn: 15
    first: east
    west:
      name: Achaea
      points: 10
      seat: easy
      units:
        - man 0204
        - man 0205
        - man 0305
        - ogre 0304
      identities:
        man1: man1
        man2: man2
        man3: man3
        ogre1: ogre1
    east:
      name: Troy
      points: 10
      seat: easy
      units:
        - hero 2015
        - man 2016
        - man 2017
        - man 1915
        - centaur 1916
      identities:
        hero1: hector
        man6: man5
        centaur1: centaur1
    goals:
      - name: Ida
        hold: ['0909', '0910', '1010']
        held_by: west
        wins: true
    map:
      title: The Windy Oaks of Argos
      tiles:
        - deep-forest 0100
        - glade 0101 facing SE
        - oak-wood 0200 facing SE
        - twin-copses 0201 facing NE
        - oak-wood 0202 facing NW
        - glade 0300 facing NW
        - deep-forest 0301 facing S
      sheets:
        deep-forest:
          terrain:
            hills: ['0503']
            woods: ['0101', '0102', '0103', '0200', '0201', '0202',
              '0203', '0204', '0205', '0300', '0301', '0302', '0304',
              '0305', '0401', '0402', '0404', '0405', '0406', '0500',
              '0501', '0502', '0504', '0505', '0601', '0602', '0604',
              '0605', '0702', '0703', '0704', NW2, S1, SE2]
        glade:
          terrain:
            woods: ['0102', '0103', '0201', '0202', '0203', '0300',
              '0301', '0304', '0400', '0401', '0405', '0406', '0501',
              '0504', '0505', '0603', '0604', '0605', '0702', '0703']
        oak-wood:
          terrain:
            woods: ['0103', '0202', '0203', '0204', '0301', '0302',
              '0303', '0304', '0401', '0402', '0403', '0404', '0501',
              '0502', '0503', '0602', '0603']
        twin-copses:
          terrain:
            woods: ['0102', '0201', '0202', '0301', '0504', '0604',
              '0605', '0703']
      terrain:
        town: ['0909']
        village: ['0910', '1010']
    orders:
      - walk hero1 1814
      - walk man4 1815
      - walk man5 1817
      - walk man6 1916
