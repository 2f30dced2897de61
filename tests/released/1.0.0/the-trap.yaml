record: 1
revision: 1
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Trap
  briefing: |
    A lesson in area defense. Two Union divisions hold the Crossroads, and five borders lead out of it. The river closes one. Each border that Confederate infantry comes in by gets an arrow, which the enemy cannot leave across, and an area with any Confederate piece in it is no refuge.

    March Hill in from West Farm, and Hood by way of North Field. Send Ewell round by South Lane, and Stuart on to East Road. Then attack, and let two positions with officers combine. A beaten defender with no way out surrenders. Come in by one border only, and he will mark his line and slip away. Union help arrives in the second turn.
  minutes: 10
  rules: areas
  switches: {area-defense: true, coordinated-attacks: true, troop-density: false, rebel-yell: false}
  settings:
    rounds: 4
    full-weight: 16
    worn-share: 15
    driven-limit: 2
    cavalry-edge: 2
    cavalry-wins: 4
    attrition: 1
    cut-points: 2
    leader-points: 3
    coordinated-attacks.needed: 6
    coordinated-attacks.commander: 1
    infantry.move: 2
    infantry.fire: 100
    infantry.combat: 100
    cavalry.move: 4
    cavalry.fire: 50
    cavalry.combat: 100
    artillery.move: 2
    artillery.fire: 200
    artillery.combat: 50
    dummy.move: 2
    leader.move: 4
    clear.cost: 1
    clear.cover: 0
    clear.defense: 0
    clear.density: 30
    woods.cost: 2
    woods.cover: 1
    woods.defense: 0
    woods.density: 18
    swamp.cost: 2
    swamp.cover: 1
    swamp.defense: 1
    swamp.density: 12
    hill.cost: 2
    hill.cover: 0
    hill.defense: 1
    hill.density: 24
    town.cost: 1
    town.cover: 1
    town.defense: 1
    town.density: 18
    bridge.defense: 1
    weak-fire.from: 6
    weak-fire.losses: [0, 0, 0, 0, 0, 1]
    steady-fire.from: 22
    steady-fire.losses: [0, 0, 0, 0, 1, 1]
    heavy-fire.from: 30
    heavy-fire.losses: [0, 0, 0, 1, 1, 1]
    repulsed.from: -99
    repulsed.attacker: 1
    repulsed.defender: 0
    checked.from: 3
    checked.attacker: 0
    checked.defender: 0
    hard-fought.from: 6
    hard-fought.attacker: 1
    hard-fought.defender: 1
    driven.from: 7
    driven.attacker: 0
    driven.defender: 1
    routed.from: 11
    routed.attacker: 0
    routed.defender: 2
    assault.fire: 1
    assault.combat: 1
    assault.loss: 1
    diversion.fire: -1
    flank.fire: 1
    flank.combat: 2
    better-officer.combat: 1
  house-rules:
  - name: rebel-yell
    title: The rebel yell
    text: A Confederate assault adds 1 in close combat, and cavalry has one movement point less.
    default: false
    settings: {cavalry.move: 3}
    clauses:
    - {in: combat, when: {side: [confederate], order: [assault]}, add: 1}
  sides: [confederate, union]
  attacker: confederate
  turns: 2
  first: confederate
  points: {confederate: 0, union: 3}
  bases: {confederate: [camp], union: [depot]}
  objectives: [{at: crossroads, points: 10}]
  map:
    areas:
    - {id: crossroads, name: The Crossroads, borders: [north-field, marsh, east-road, south-ford, west-farm]}
    - {id: north-field, name: North Field, borders: [edge, marsh, crossroads, west-farm, camp]}
    - {id: marsh, name: The Marsh, ground: swamp, borders: [edge, depot, east-road, crossroads, north-field]}
    - {id: east-road, name: East Road, borders: [marsh, depot, edge, south-ford, crossroads]}
    - {id: south-ford, name: South Lane, borders: [crossroads, east-road, edge, west-farm]}
    - {id: west-farm, name: West Farm, borders: [north-field, crossroads, south-ford, edge, camp]}
    - {id: camp, name: The Camp, ground: hill, borders: [edge, north-field, west-farm]}
    - {id: depot, name: The Depot, ground: town, borders: [edge, east-road, marsh]}
    edges: {river: [[crossroads, marsh], [marsh, east-road]], bridge: [[north-field, marsh]]}
  units:
  - {id: hill, name: Hill, side: confederate, type: infantry, at: west-farm, strength: 16}
  - {id: ewell, name: Ewell, side: confederate, type: infantry, at: west-farm, strength: 14}
  - {id: hood, name: Hood, side: confederate, type: infantry, at: camp, strength: 14}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: west-farm, strength: 6}
  - {id: jackson, name: Jackson, side: confederate, type: officer, at: west-farm, offense: 2, defense: 2}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, at: camp, offense: 2, defense: 2}
  - {id: lee, name: Lee, side: confederate, type: commander, at: camp}
  - {id: ruse, name: Campfires, side: confederate, type: dummy, at: camp}
  - {id: king, name: King, side: union, type: infantry, at: crossroads, strength: 14}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, at: crossroads, strength: 12}
  - {id: mcdowell, name: McDowell, side: union, type: officer, at: crossroads, offense: 1, defense: 1}
  - {id: kearny, name: Kearny, side: union, type: infantry, at: depot, arrives: 2, strength: 18}
  - {id: hooker, name: Hooker, side: union, type: infantry, at: depot, arrives: 2, strength: 16}
  - {id: pickets, name: Pickets, side: union, type: dummy, at: depot}
  state: {turn: 1, side: confederate, pending: move, held: {union: [crossroads]}}
  lesson:
  - say: Enemy pieces are hidden until they fight. Pick the stack in West Farm, tick only Hill and Jackson, and pick The Crossroads. The border that they cross gets an arrow, and the enemy cannot leave that way.
    until: area-defense.arrow
  - say: Close the other ways out. Pick The Camp, tick only Hood and Longstreet, and pick North Field and then The Crossroads. Send Ewell in by South Lane, and Stuart round to East Road. Then attack.
    until: base.battle
  - say: The battle board has a left, a center and a right. Spread your units over it, with an officer in two of the positions, and press Ready.
    until: base.battle
  - say: Give each position an order. Two that have officers can try to Combine against one target, and then add their weight together. Fight the round.
    until: base.close-combat
  - say: After each round the defender may withdraw, by a border that he marked before the first, and you may press on or break off. A beaten defender with no way out surrenders. You have two turns to take The Crossroads.
steps:
- by: confederate
  do: move hill north-field
  secrecy: 6
  log:
  - {rule: base.move, text: Hill moves from West Farm to North Field., secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 1 piece from West Farm to North Field., secrecy: 9}
- by: confederate
  do: move hill crossroads
  secrecy: 6
  log:
  - {rule: base.move, text: Hill moves from North Field to The Crossroads., secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 1 piece from North Field to The Crossroads., secrecy: 9}
  - {rule: area-defense.arrow, text: A Confederate arrow now bars the way out of The Crossroads to North Field.}
- by: confederate
  do: move ewell south-ford
  secrecy: 6
  log:
  - {rule: base.move, text: Ewell moves from West Farm to South Lane., secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 1 piece from West Farm to South Lane., secrecy: 9}
- by: confederate
  do: move ewell crossroads
  secrecy: 6
  log:
  - {rule: base.move, text: Ewell moves from South Lane to The Crossroads., secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 1 piece from South Lane to The Crossroads., secrecy: 9}
  - {rule: area-defense.arrow, text: A Confederate arrow now bars the way out of The Crossroads to South Lane.}
- {by: confederate, do: with lee, secrecy: 6}
- {by: confederate, do: with longstreet, secrecy: 6}
- by: confederate
  do: move hood north-field
  secrecy: 6
  log:
  - {rule: base.move, text: 'Hood moves from The Camp to North Field, with 2 other pieces.', secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 3 pieces from The Camp to North Field., secrecy: 9}
- {by: confederate, do: with lee, secrecy: 6}
position:
  units:
  - id: hill
    name: Hill
    side: confederate
    type: infantry
    at: crossroads
    strength: 16
    turn: {marks: [stopped], used: 2}
  - id: ewell
    name: Ewell
    side: confederate
    type: infantry
    at: crossroads
    strength: 14
    turn: {marks: [stopped], used: 2}
  - {id: hood, name: Hood, side: confederate, type: infantry, at: north-field, strength: 14, turn: {used: 1}}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: west-farm, strength: 6}
  - {id: jackson, name: Jackson, side: confederate, type: officer, at: west-farm, offense: 2, defense: 2}
  - id: longstreet
    name: Longstreet
    side: confederate
    type: officer
    at: north-field
    offense: 2
    defense: 2
    turn: {used: 1}
  - {id: lee, name: Lee, side: confederate, type: commander, at: north-field, turn: {marks: [picked], used: 1}}
  - {id: ruse, name: Campfires, side: confederate, type: dummy, at: camp}
  - {id: king, name: King, side: union, type: infantry, at: crossroads, strength: 14}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, at: crossroads, strength: 12}
  - {id: mcdowell, name: McDowell, side: union, type: officer, at: crossroads, offense: 1, defense: 1}
  - {id: kearny, name: Kearny, side: union, type: infantry, at: depot, arrives: 2, strength: 18}
  - {id: hooker, name: Hooker, side: union, type: infantry, at: depot, arrives: 2, strength: 16}
  - {id: pickets, name: Pickets, side: union, type: dummy, at: depot}
  state:
    turn: 1
    side: confederate
    pending: move
    markers:
    - {area: crossroads, border: north-field, side: confederate, kind: arrow}
    - {area: crossroads, border: south-ford, side: confederate, kind: arrow}
    held: {union: [crossroads]}
