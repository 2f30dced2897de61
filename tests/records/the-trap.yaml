record: 1
revision: 2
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
    full-weight: 24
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
    weak-fire.from: 4
    weak-fire.losses: [0, 0, 0, 0, 0, 1]
    steady-fire.from: 10
    steady-fire.losses: [0, 0, 0, 0, 1, 1]
    heavy-fire.from: 16
    heavy-fire.losses: [0, 0, 0, 1, 1, 2]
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
    diversion.own-fire: -2
    flank.fire: 1
    flank.combat: 2
    better-officer.combat: 1
    piecemeal.combat: -2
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
  - say: Give each position an order. Two that have officers can try to Combine against one target, and then close as one position. Fight the round.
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
- {by: confederate, do: with ruse, secrecy: 6}
- by: confederate
  do: move hood west-farm
  secrecy: 6
  log:
  - {rule: base.move, text: 'Hood moves from The Camp to West Farm, with 1 other piece.', secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 2 pieces from The Camp to West Farm., secrecy: 9}
- {by: confederate, do: with jackson, secrecy: 6}
- {by: confederate, do: with stuart, secrecy: 6}
- by: confederate
  do: move hood crossroads
  secrecy: 6
  log:
  - {rule: base.move, text: 'Hood moves from West Farm to The Crossroads, with 2 other pieces.', secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 3 pieces from West Farm to The Crossroads., secrecy: 9}
  - {rule: area-defense.arrow, text: A Confederate arrow now bars the way out of The Crossroads to West Farm.}
- {by: confederate, do: with lee, secrecy: 6}
- by: confederate
  do: move longstreet north-field
  secrecy: 6
  log:
  - {rule: base.move, text: 'Longstreet moves from The Camp to North Field, with 1 other piece.', secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 2 pieces from The Camp to North Field., secrecy: 9}
- {by: confederate, do: with lee, secrecy: 6}
- by: confederate
  do: move longstreet crossroads
  secrecy: 6
  log:
  - {rule: base.move, text: 'Longstreet moves from North Field to The Crossroads, with 1 other piece.', secrecy: 6}
  - {rule: base.move, text: The Confederate army moves 2 pieces from North Field to The Crossroads., secrecy: 9}
- by: confederate
  do: probe stuart
  secrecy: 6
  log:
  - {rule: base.probe, text: Confederate cavalry probes The Crossroads., kind: reveal}
  - {rule: base.probe, text: 'In The Crossroads the probe finds 2 units, with a strength of 26.', kind: reveal}
- by: confederate
  do: attack crossroads
  log:
  - {rule: base.battle, text: 'The Confederate army attacks in The Crossroads, with a strength of 50 against 26.', kind: reveal}
- {by: union, do: ready, log: [{rule: base.positions, text: The Union army has placed its pieces.}]}
- by: confederate
  do: ready
  log:
  - {rule: base.positions, text: 'The Union line has 12 on the left, 14 in the center and 0 on the right.', kind: reveal}
  - {rule: base.positions, text: 'The Confederate line has 20 on the left, 16 in the center and 14 on the right.', kind: reveal}
  - {rule: base.battle, text: Round 1 opens at The Crossroads.}
- by: union
  do: mark center=marsh left=east-road
  log:
  - {rule: area-defense.mark, text: 'The Union left is marked toward East Road, a way out.'}
  - {rule: area-defense.mark, text: 'The Union center is marked toward The Marsh, which is no way out.'}
- {by: confederate, do: order left assault center}
- {by: confederate, do: order center assault center}
- {by: confederate, do: order right assault left}
- by: confederate
  do: coordinate left,center center
  log:
  - {rule: coordinated-attacks.roll, text: 'The Confederate left and center try to combine against the center, and need 6.'}
  - {rule: coordinated-attacks.roll, text: the offense of Longstreet, kind: modifier, value: 2}
  - {rule: coordinated-attacks.roll, text: the offense of Jackson, kind: modifier, value: 2}
  - {rule: coordinated-attacks.roll, text: the defense of McDowell, kind: modifier, value: -1}
  - {rule: coordinated-attacks.roll, text: the commander is in reserve, kind: modifier, value: 1}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: coordinated-attacks.roll, text: 'The die shows 3, for a total of 7.', kind: roll, value: 1, face: "3"}
  - {rule: coordinated-attacks.roll, text: They will attack as one.}
- by: confederate
  do: fight
  log:
  - {rule: base.orders, text: The Confederate left assaults the enemy's center.}
  - {rule: base.orders, text: The Confederate center assaults the enemy's center.}
  - {rule: base.orders, text: The Confederate right assaults the enemy's left.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.fire, text: 'The Union left fires at the right, with a weight of 12.'}
  - {rule: base.fire, text: firing at an assault, kind: modifier, value: 1}
  - {rule: base.fire, text: 'The die shows 1, for a total of 2.', kind: roll, face: "1"}
  - {rule: base.fire, text: The Confederate right is unharmed.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire, text: 'The Union center fires at the left, with a weight of 14.'}
  - {rule: base.fire, text: firing at an assault, kind: modifier, value: 1}
  - {rule: base.fire, text: 'The die shows 6, for a total of 7.', kind: roll, value: 1, face: "6"}
  - {rule: base.fire, text: The Confederate left takes 1 hit.}
  - {rule: base.fire, text: 'Ewell loses 1, and has 13 left.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.fire, text: 'The Confederate left fires at the center, with a weight of 16.'}
  - {rule: base.flank, text: no enemy is opposite the left, kind: modifier, value: 1}
  - {rule: base.fire, text: 'The die shows 4, for a total of 5.', kind: roll, value: 1, face: "4"}
  - {rule: base.fire, text: The Union center takes 1 hit.}
  - {rule: base.fire, text: 'King loses 1, and has 13 left.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.fire, text: 'The Confederate center fires at the center, with a weight of 16.'}
  - {rule: base.fire, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.fire, text: The Union center is unharmed.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire, text: 'The Confederate right fires at the left, with a weight of 14.'}
  - {rule: base.fire, text: The die shows 6., kind: roll, value: 1, face: "6"}
  - {rule: base.fire, text: The Union left takes 1 hit.}
  - {rule: base.fire, text: 'Ricketts loses 1, and has 11 left.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: coordinated-attacks.combined, text: The Confederate left and center close as one with the center.}
  - {rule: base.close-combat, text: a weight of 29.5 against 13, kind: modifier, value: 2}
  - {rule: base.close-combat, text: an assault, kind: modifier, value: 1}
  - {rule: base.flank, text: a turned flank, kind: modifier, value: 2}
  - {rule: base.close-combat, text: the Confederate officer is the better, kind: modifier, value: 1}
  - {rule: base.close-combat, text: 'The die shows 1, for a total of 7.', kind: roll, value: 1, face: "1"}
  - {rule: base.close-combat, text: The line gives way.}
  - {rule: base.close-combat, text: 'King loses 1, and has 12 left.'}
  - {rule: base.close-combat, text: The Union center is driven in.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.close-combat, text: The Confederate right closes with the left.}
  - {rule: base.close-combat, text: an assault, kind: modifier, value: 1}
  - {rule: base.close-combat, text: 'The die shows 6, for a total of 7.', kind: roll, value: 1, face: "6"}
  - {rule: base.close-combat, text: The line gives way.}
  - {rule: base.close-combat, text: 'Ricketts loses 1, and has 10 left.'}
  - {rule: base.effective, text: 'Ricketts is worn down, and no longer effective.'}
  - {rule: base.close-combat, text: The Union left is driven in.}
  - {rule: base.withdraw, text: The Union army is beaten at The Crossroads.}
- by: union
  do: withdraw east-road
  log:
  - {rule: area-defense.withdraw, text: The Union army withdraws by its marked line to East Road.}
  - {rule: area-defense.arrow-ends, text: 'The Confederate arrows leave The Crossroads: it is no longer shared.'}
- by: confederate
  do: end
  log:
  - {rule: base.victory, text: The Confederate army takes The Crossroads., kind: reveal}
  - {rule: base.turn, text: 'Turn 1: the Union army', kind: heading}
- by: union
  do: move king depot
  secrecy: 5
  log:
  - {rule: base.move, text: King moves from East Road to The Depot., secrecy: 5}
  - {rule: base.move, text: The Union army moves 1 piece from East Road to The Depot., secrecy: 10}
- by: union
  do: move pickets east-road
  secrecy: 5
  log:
  - {rule: base.move, text: Pickets moves from The Depot to East Road., secrecy: 5}
  - {rule: base.move, text: The Union army moves 1 piece from The Depot to East Road., secrecy: 10}
- by: union
  do: move pickets south-ford
  secrecy: 5
  log:
  - {rule: base.move, text: Pickets moves from East Road to South Lane., secrecy: 5}
  - {rule: base.move, text: The Union army moves 1 piece from East Road to South Lane., secrecy: 10}
- by: union
  do: end
  log:
  - {rule: base.effective, text: 'Ricketts has rested, and is effective again.', secrecy: 5}
  - {rule: base.turn, text: 'Turn 2: the Confederate army', kind: heading}
- by: confederate
  do: end
  log:
  - {rule: base.turn, text: 'Turn 2: the Union army', kind: heading}
  - {rule: base.turn, text: Kearny arrives at The Depot., secrecy: 5}
  - {rule: base.turn, text: A Union piece arrives at The Depot., secrecy: 10}
  - {rule: base.turn, text: Hooker arrives at The Depot., secrecy: 5}
  - {rule: base.turn, text: A Union piece arrives at The Depot., secrecy: 10}
- {by: union, do: with mcdowell, secrecy: 5}
- by: union
  do: move ricketts south-ford
  secrecy: 5
  log:
  - {rule: base.move, text: 'Ricketts moves from East Road to South Lane, with 1 other piece.', secrecy: 5}
  - {rule: base.move, text: The Union army moves 2 pieces from East Road to South Lane., secrecy: 10}
- {by: union, do: with mcdowell, secrecy: 5}
- by: union
  do: move ricketts west-farm
  secrecy: 5
  log:
  - {rule: base.move, text: 'Ricketts moves from South Lane to West Farm, with 1 other piece.', secrecy: 5}
  - {rule: base.move, text: The Union army moves 2 pieces from South Lane to West Farm., secrecy: 10}
  - {rule: area-defense.arrow, text: A Union arrow now bars the way out of West Farm to South Lane.}
- {by: union, do: with hooker, secrecy: 5}
- by: union
  do: move kearny east-road
  secrecy: 5
  log:
  - {rule: base.move, text: 'Kearny moves from The Depot to East Road, with 1 other piece.', secrecy: 5}
  - {rule: base.move, text: The Union army moves 2 pieces from The Depot to East Road., secrecy: 10}
- {by: union, do: with hooker, secrecy: 5}
- by: union
  do: move kearny crossroads
  secrecy: 5
  log:
  - {rule: base.move, text: 'Kearny moves from East Road to The Crossroads, with 1 other piece.', secrecy: 5}
  - {rule: base.move, text: The Union army moves 2 pieces from East Road to The Crossroads., secrecy: 10}
  - {rule: area-defense.arrow, text: A Union arrow now bars the way out of The Crossroads to East Road.}
- by: union
  do: attack west-farm
  log:
  - {rule: base.battle, text: 'The Union army attacks in West Farm, and finds no troops.', kind: reveal}
  - {rule: base.dummies, text: The Confederate army removes 1 dummy from West Farm.}
  - {rule: area-defense.arrow-ends, text: 'The Union arrows leave West Farm: it is no longer shared.'}
- by: union
  do: end
  log:
  - {rule: base.effective, text: 'King has rested, and is effective again.', secrecy: 5}
  - {rule: base.victory, text: 'The Confederate army wins, by 14 points to 4.'}
position:
  units:
  - {id: hill, name: Hill, side: confederate, type: infantry, at: crossroads, strength: 16, known: true}
  - {id: ewell, name: Ewell, side: confederate, type: infantry, at: crossroads, strength: 13, full: 14, known: true}
  - {id: hood, name: Hood, side: confederate, type: infantry, at: crossroads, strength: 14, known: true}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: crossroads, strength: 6, known: true}
  - {id: jackson, name: Jackson, side: confederate, type: officer, at: crossroads, offense: 2, defense: 2, known: true}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, at: crossroads, offense: 2, defense: 2, known: true}
  - {id: lee, name: Lee, side: confederate, type: commander, at: crossroads, known: true}
  - {id: ruse, name: Campfires, side: confederate, type: dummy, at: destroyed}
  - {id: king, name: King, side: union, type: infantry, at: depot, strength: 12, full: 14}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, at: west-farm, strength: 10, full: 12, known: true}
  - {id: mcdowell, name: McDowell, side: union, type: officer, at: west-farm, offense: 1, defense: 1, known: true}
  - {id: kearny, name: Kearny, side: union, type: infantry, at: crossroads, strength: 18}
  - {id: hooker, name: Hooker, side: union, type: infantry, at: crossroads, strength: 16}
  - {id: pickets, name: Pickets, side: union, type: dummy, at: south-ford}
  state:
    turn: 2
    side: union
    markers: [{area: crossroads, border: east-road, side: union, kind: arrow}]
    held: {confederate: [crossroads]}
    winner: confederate
