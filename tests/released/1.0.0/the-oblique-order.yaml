record: 1
revision: 2
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Oblique Order
  briefing: |
    A lesson in line against column, best played as the French. A Prussian division stands in line before the village. From the front it counts for far more than its numbers, but its flanks are brittle.

    March a division round its end, and point at the line to see what the odds table makes of it. The Prussians start with 3 points, the village is worth 4, and you have three turns.
  minutes: 10
  rules: corps
  switches:
    morale-track: true
    fatigue: true
    sustained-march: true
    line: true
    stand-or-retreat: true
    must-advance: true
    fortified-exchange: true
    no-forlorn-hopes: false
  settings:
    stack-limit: 14
    contact-cost: 1
    road-cost: 0.75
    highway-cost: 0.5
    straggle-roll: 1
    rout-morale: 3
    cut-off-loss: 2
    leaderless-initiative: 2
    bombard-rolls: [1, 1, 2, 2, 3, 3, 4]
    demoralized-points: 3
    losses-a-point: 3
    demoralization-lasts: false
    fatigue.march: 1
    fatigue.rest: 1
    sustained-march.costs: [1, 2, 3]
    line.deploy-cost: 0.5
    line.extend-strength: 5
    fortified-exchange.loss: 2
    infantry.move: 4
    light.move: 4
    cavalry.move: 6
    artillery.move: 4
    horse-artillery.move: 6
    leader.move: 8
    clear.cost: 1
    clear.cover: 0
    clear.shelter: 0
    clear.takes-line: true
    woods.cost: 2
    woods.cover: 1
    woods.shelter: 1
    woods.takes-line: false
    forest.cost: 3
    forest.cover: 1
    forest.shelter: 1
    forest.takes-line: false
    swamp.cost: 3
    swamp.cover: 1
    swamp.shelter: 0
    swamp.takes-line: false
    village.cost: 1
    village.cover: 1
    village.shelter: 0
    village.takes-line: false
    town.cost: 1
    town.cover: 1
    town.shelter: 1
    town.takes-line: false
    city.cost: 1
    city.cover: 2
    city.shelter: 1
    city.takes-line: false
    fortified-town.cost: 1
    fortified-town.cover: 2
    fortified-town.shelter: 2
    fortified-town.takes-line: false
    slope.extra: 1
    slope.cover: 1
    crest.extra: 0.5
    crest.cover: 1
    stream.extra: 1
    stream.cover: 1
    bridge.extra: 0
    bridge.cover: 2
    "1:3.results": [Ar2, Ar2, Ar2, Ar, Ar, Ar]
    "1:2.results": [Ar2, Ar2, Ar, Ar, Ar, EX]
    "1:1.results": [Ar2, Ar, Ar, EX, Dr, Dr]
    "3:2.results": [Ar, Ar, EX, Dr, Dr, Dr2]
    "2:1.results": [Ar, EX, Dr, Dr, Dr, Dr2]
    "3:1.results": [EX, Dr, Dr, Dr, Dr2, Dr2]
    "4:1.results": [Dr, Dr, Dr, Dr2, Dr2, Dr2]
    "5:1.results": [Dr, Dr, Dr2, Dr2, Dr2, Dr2]
    one-hex.front: 2
    one-hex.flank: 0.5
    one-hex.rear: 1
    two-hex.front: 2
    two-hex.wing: 1
    two-hex.flank: 0.5
    two-hex.quarter: 0.5
    two-hex.rear: 1
  house-rules:
  - name: no-forlorn-hopes
    title: No forlorn hopes
    default: false
    clauses:
    - {in: assault, when: {odds: ["1:3", "1:2"]}, forbid: true}
    - {in: assault, when: {attacker: [cavalry], ground: [clear], against-line: ["no"]}, add: 1}
  sides: [french, prussian]
  attacker: french
  turns: 3
  hour: 8
  first: french
  points: {french: 0, prussian: 3}
  morale-track: [french]
  line: [prussian]
  objectives: [{at: E3, points: 4}]
  map:
    columns: 9
    rows: 8
    terrain: {woods: [I2, A3, B3, A4], village: [E3]}
    roads: [[E8, E7, E6, E5, E4, E3, E2, E1]]
    places: {E3: the village}
  corps:
  - {id: fifth, name: V Corps, side: french, level: 9}
  - {id: advance, name: The Advance Guard, side: prussian, level: 7}
  units:
  - {id: lannes, name: Lannes, side: french, type: leader, corps: fifth, radius: 5, initiative: 5, at: E7}
  - {id: suchet, name: Suchet, side: french, type: infantry, corps: fifth, strength: 9, morale: 5, at: E7}
  - {id: gazan, name: Gazan, side: french, type: infantry, corps: fifth, strength: 8, morale: 4, at: G6}
  - {id: treilhard, name: Treilhard, side: french, type: cavalry, corps: fifth, strength: 2, morale: 4, at: C6}
  - {id: louis, name: Prince Louis, side: prussian, type: leader, corps: advance, radius: 4, initiative: 3, at: E3}
  - id: muffling
    name: Müffling
    side: prussian
    type: infantry
    corps: advance
    strength: 8
    morale: 3
    at: E4
    formation: line
    facing: 6
  - {id: bevilaqua, name: Bevilaqua, side: prussian, type: infantry, corps: advance, strength: 4, morale: 3, at: E3}
  state: {turn: 1, to-play: french, pending: [move], held: {prussian: [E3]}}
  lesson:
  - say: 'The bar before the village is Müffling''s line. The numbers around it multiply its strength: twice from the front, and only half from a flank. Pick Gazan, and march him to F4, on its flank.'
    until: base.move
  - say: The flag on the village is worth 4 points. Bring Suchet up to D4, on the other flank, and Treilhard to D3.
    until: base.move
  - say: All moves come before any fighting. When all three have moved, pick Gazan and point at the line, or tap it once, for the odds. Its two flanks add up to ×1, and anyone who joined in from the front would add ×2 to that. Assault.
    until: base.result
  - say: The die is read on the odds table. A side that is told to retreat rolls against its morale, and may stand and fight on. A winner may have to advance. Answer any question above the map, and end your turn when there is no more to do.
    until: base.turn
  - say: Each loss raises the French corps' track, beside the map. At 9 the corps is demoralized and you lose. Now go for the village, which shifts the odds a column against you.
steps:
- {by: french, do: move suchet D4, log: [{rule: base.move, text: Suchet marches to D4.}]}
- {by: french, do: move gazan F3, log: [{rule: base.move, text: Gazan marches to F3.}]}
- {by: french, do: move treilhard D3, log: [{rule: base.move, text: Treilhard marches to D3.}]}
- by: french
  do: assault E3
  log:
  - {rule: base.assault, text: Suchet assaults the village (E3).}
  - {rule: base.assault, text: Gazan assaults the village (E3).}
  - {rule: base.assault, text: Treilhard assaults the village (E3).}
  - {rule: base.assault, text: 'attack: Suchet', kind: modifier, value: 9}
  - {rule: base.assault, text: 'attack: Gazan', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Treilhard', kind: modifier, value: 2}
  - {rule: base.assault, text: 'defence: Bevilaqua', kind: modifier, value: 4}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "19 against 4: the assault goes in at 3:1."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Dr: the defenders are to retreat a hex.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: stand-or-retreat.check, text: Bevilaqua stands (needed 2 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Suchet loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of V Corps rises to 1 of 9.}
  - {rule: stand-or-retreat.renew, text: Bevilaqua loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Suchet', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Gazan', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Treilhard', kind: modifier, value: 2}
  - {rule: base.assault, text: 'defence: Bevilaqua', kind: modifier, value: 3}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "18 against 3: the assault goes in at 4:1."}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.result, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.result, text: 'Dr2: the defenders are to retreat two hexes.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: stand-or-retreat.check, text: Bevilaqua gives way (needed 2 or less).}
- by: prussian
  do: retreat bevilaqua F5
  log:
  - {rule: base.retreat, text: Bevilaqua retreats to F5.}
  - {rule: base.rout, text: 'With morale so low, the retreat of Bevilaqua becomes a rout.'}
  - {rule: base.rout, text: Bevilaqua loses 2 increments.}
- by: french
  do: advance suchet E3
  log: [{rule: must-advance.roll, text: 'Suchet must try to advance, to stand at the village (E3).'}]
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.advance, text: Suchet advances to the village (E3).}
  - {rule: base.objective, text: 'French troops take the village (E3), which is worth 4 points.'}
- {by: french, do: end, log: [{rule: base.turn, text: "8:00: Prussian turn.", kind: heading}]}
- {by: prussian, do: ploy muffling, log: [{rule: line.deploy, text: Müffling ploys into column.}]}
position:
  units:
  - {id: lannes, name: Lannes, side: french, type: leader, corps: fifth, radius: 5, initiative: 5, at: E3}
  - {id: suchet, name: Suchet, side: french, type: infantry, corps: fifth, strength: 8, morale: 5, at: E3, lost: 1}
  - {id: gazan, name: Gazan, side: french, type: infantry, corps: fifth, strength: 8, morale: 4, at: F3}
  - {id: treilhard, name: Treilhard, side: french, type: cavalry, corps: fifth, strength: 2, morale: 4, at: D3}
  - {id: louis, name: Prince Louis, side: prussian, type: leader, corps: advance, radius: 4, initiative: 3, at: F5}
  - id: muffling
    name: Müffling
    side: prussian
    type: infantry
    corps: advance
    strength: 8
    morale: 3
    at: E4
    spent: 0.5
    marks: [moved]
  - id: bevilaqua
    name: Bevilaqua
    side: prussian
    type: infantry
    corps: advance
    strength: 1
    morale: 3
    at: F5
    lost: 3
  state:
    turn: 1
    to-play: prussian
    pending: [move]
    tracks: {fifth: {casualties: 1}, advance: {marks: [marched, stirred]}}
    held: {french: [E3]}
