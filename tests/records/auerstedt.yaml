record: 1
revision: 2
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: Auerstedt
  date: "1806-10-14"
  briefing: |
    The Prussian main army is marching north to safety, and in the fog it has run into Davout. Gudin holds Hassenhausen alone. Friant and Morand are still coming up through the Kösen defile, and the Prussians arrive one division at a time.

    The Prussians move first, with more than twice the men. In line they are formidable from the front, but cannot enter a village, and their flanks are brittle. The French have better morale and one corps: if its track reaches 14, they have lost. Otherwise the higher score after the 16:00 turn wins, from Hassenhausen, Kösen, Auerstedt, losses and demoralized corps.
  minutes: 40
  rules: corps
  switches:
    morale-track: true
    fatigue: true
    sustained-march: true
    line: true
    stand-or-retreat: true
    must-advance: true
    fortified-exchange: true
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
  sides: [prussian, french]
  attacker: prussian
  turns: 5
  hour: 8
  first: prussian
  points: {prussian: 0, french: 3}
  morale-track: [french]
  line: [prussian]
  objectives: [{at: I6, points: 6}, {at: N5, points: 3}, {at: D10, points: 3}]
  map:
    columns: 15
    rows: 12
    terrain: {woods: [H3, I3, B5, C5, J9], forest: [B3, C3], swamp: [H11], village: [I6, D10], town: [N5, C7]}
    edges:
      slope:
      - [L2, M3]
      - [L3, M3]
      - [L3, L4]
      - [K4, L4]
      - [L5, L4]
      - [L5, M5]
      - [L5, L6]
      - [K6, L6]
      - [K6, L7]
      - [K7, L7]
      - [K7, K8]
      - [J8, K8]
      crest: [[C6, D5], [C6, D6], [C6, D7], [C7, D7], [C8, D7], [C8, D8], [C8, D9]]
      stream:
      - [E5, F5]
      - [E6, F5]
      - [E6, F6]
      - [E6, F7]
      - [E7, F7]
      - [E8, F7]
      - [E8, F8]
      - [F9, F8]
      - [F9, G9]
      - [F10, G9]
      - [F10, G10]
      - [F10, G11]
      - [F11, G11]
      bridge: [[M5, N5]]
      river:
      - [O3, O4]
      - [M4, N5]
      - [N4, O4]
      - [N4, O5]
      - [M5, M6]
      - [N5, N4]
      - [L6, M6]
      - [L6, M7]
      - [L7, M7]
      - [L7, L8]
      - [K8, L8]
      - [K9, K10]
      - [L9, L8]
      - [L9, M9]
      - [L9, L10]
      - [H10, I11]
      - [I10, J11]
      - [J10, K10]
      - [J10, K11]
      - [K10, L9]
      - [K10, L10]
      - [K10, L11]
      - [F11, F12]
      - [G11, G12]
      - [H11, I11]
      - [H11, H12]
      - [I11, I10]
      - [J11, J10]
      - [K11, L11]
      - [E12, F12]
      - [F12, G11]
      - [G12, H11]
      - [K12, L11]
      - [K12, L12]
    roads: [[B12, C12, D11, D10, D9, C8, C7], [E12, E11, D10]]
    highways: [[A12, B11, C11, C10, D10, E9, F9, F8, G8, H7, I7, I6, J6, K6, L5, M5, N5, O5, O4]]
    places: {N5: Kösen, I6: Hassenhausen, C7: Eckartsberga, D10: Auerstedt}
  corps:
  - {id: van, name: The Vanguard, side: prussian, level: 10}
  - {id: centre, name: Wartensleben, side: prussian, level: 7}
  - {id: orange, name: Orange, side: prussian, level: 7}
  - {id: reserve, name: The Reserve, side: prussian, level: 10}
  - {id: iii, name: III Corps, side: french, level: 14}
  units:
  - id: schmettau
    name: Schmettau
    side: prussian
    type: infantry
    corps: van
    division: schmettau
    strength: 8
    morale: 3
    at: G7
  - id: schmettau-light
    name: Schmettau's light infantry
    side: prussian
    type: light
    corps: van
    division: schmettau
    strength: 1
    morale: 3
    at: G7
  - id: schmettau-horse
    name: Schmettau's cavalry
    side: prussian
    type: cavalry
    corps: van
    division: schmettau
    strength: 1
    morale: 3
    at: G7
  - id: schmettau-guns
    name: Schmettau's artillery
    side: prussian
    type: artillery
    corps: van
    division: schmettau
    strength: 3
    morale: 3
    at: G7
  - id: blucher
    name: Blücher
    side: prussian
    type: cavalry
    corps: van
    division: blucher
    strength: 6
    morale: 3
    at: H5
  - id: blucher-guns
    name: Blücher's horse artillery
    side: prussian
    type: horse-artillery
    corps: van
    division: blucher
    strength: 1
    morale: 3
    at: H5
  - id: wartensleben
    name: Wartensleben
    side: prussian
    type: infantry
    corps: centre
    division: wartensleben
    strength: 8
    morale: 3
    at: D10
  - id: wartensleben-light
    name: Wartensleben's light infantry
    side: prussian
    type: light
    corps: centre
    division: wartensleben
    strength: 1
    morale: 3
    at: D10
  - id: wartensleben-horse
    name: Wartensleben's cavalry
    side: prussian
    type: cavalry
    corps: centre
    division: wartensleben
    strength: 2
    morale: 3
    at: D10
  - id: wartensleben-guns
    name: Wartensleben's artillery
    side: prussian
    type: artillery
    corps: centre
    division: wartensleben
    strength: 3
    morale: 3
    at: D10
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 4, initiative: 2, at: G7}
  - id: orange
    name: Orange
    side: prussian
    type: infantry
    corps: orange
    division: orange
    strength: 8
    morale: 3
    at: A11
    arrives: 2
  - id: orange-light
    name: Orange's light infantry
    side: prussian
    type: light
    corps: orange
    division: orange
    strength: 1
    morale: 3
    at: A11
    arrives: 2
  - id: orange-horse
    name: Orange's cavalry
    side: prussian
    type: cavalry
    corps: orange
    division: orange
    strength: 2
    morale: 3
    at: A11
    arrives: 2
  - id: orange-guns
    name: Orange's artillery
    side: prussian
    type: artillery
    corps: orange
    division: orange
    strength: 3
    morale: 3
    at: A11
    arrives: 2
  - id: kuhnheim
    name: Kuhnheim
    side: prussian
    type: infantry
    corps: reserve
    division: kuhnheim
    strength: 7
    morale: 3
    at: A11
    arrives: 3
  - id: kuhnheim-horse
    name: Kuhnheim's cavalry
    side: prussian
    type: cavalry
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: A11
    arrives: 3
  - id: kuhnheim-guns
    name: Kuhnheim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: A11
    arrives: 3
  - id: arnim
    name: Arnim
    side: prussian
    type: infantry
    corps: reserve
    division: arnim
    strength: 7
    morale: 3
    at: A11
    arrives: 4
  - id: arnim-guns
    name: Arnim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: arnim
    strength: 2
    morale: 3
    at: A11
    arrives: 4
  - id: kalckreuth
    name: Kalckreuth
    side: prussian
    type: leader
    corps: reserve
    radius: 2
    initiative: 1
    at: A11
    arrives: 3
  - {id: gudin, name: Gudin, side: french, type: infantry, corps: iii, division: gudin, strength: 7, morale: 5, at: I6}
  - id: gudin-light
    name: Gudin's light infantry
    side: french
    type: light
    corps: iii
    division: gudin
    strength: 1
    morale: 5
    at: I6
  - id: gudin-guns
    name: Gudin's artillery
    side: french
    type: artillery
    corps: iii
    division: gudin
    strength: 2
    morale: 5
    at: I6
  - {id: davout, name: Davout, side: french, type: leader, corps: iii, radius: 6, initiative: 5, at: I6}
  - id: vialannes
    name: Vialannes
    side: french
    type: cavalry
    corps: iii
    division: vialannes
    strength: 3
    morale: 5
    at: K5
  - {id: friant, name: Friant, side: french, type: infantry, corps: iii, division: friant, strength: 6, morale: 5, at: N5}
  - id: friant-light
    name: Friant's light infantry
    side: french
    type: light
    corps: iii
    division: friant
    strength: 1
    morale: 5
    at: N5
  - id: friant-guns
    name: Friant's artillery
    side: french
    type: artillery
    corps: iii
    division: friant
    strength: 1
    morale: 5
    at: N5
  - id: morand
    name: Morand
    side: french
    type: infantry
    corps: iii
    division: morand
    strength: 9
    morale: 5
    at: O5
    arrives: 2
  - id: morand-light
    name: Morand's light infantry
    side: french
    type: light
    corps: iii
    division: morand
    strength: 1
    morale: 5
    at: O5
    arrives: 2
  - id: morand-guns
    name: Morand's artillery
    side: french
    type: artillery
    corps: iii
    division: morand
    strength: 2
    morale: 5
    at: O5
    arrives: 2
  state: {turn: 1, to-play: prussian, pending: [move], held: {prussian: [D10], french: [N5, I6]}}
steps:
- {by: prussian, do: move schmettau I7, log: [{rule: base.move, text: Schmettau marches to I7.}]}
- by: prussian
  do: deploy schmettau 2
  log: [{rule: line.deploy, text: 'Schmettau deploys into line, facing 2 o''clock.'}]
- {by: prussian, do: extend schmettau I8, log: [{rule: line.extend, text: Schmettau extends its line to I8.}]}
- {by: prussian, do: wheel schmettau left, log: [{rule: line.move, text: Schmettau wheels left.}]}
- by: prussian
  do: move blucher J5
  log: [{rule: base.move, text: Blücher marches to J5.}, {rule: base.zone, text: Enemy cavalry brings Blücher to a halt.}]
- {by: prussian, do: move wartensleben H6, log: [{rule: base.move, text: Wartensleben marches to H6.}]}
- by: prussian
  do: bombard schmettau-guns
  log:
  - {rule: line.bombard, text: 'Schmettau fires along its front, and will not assault.'}
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- by: prussian
  do: bombard blucher-guns K5
  log:
  - {rule: base.bombard, text: Blücher's horse artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Blücher's horse artillery bombards K5 with 1 battery.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.bombard, text: The fire on K5 tells (needed 1 or less).}
  - {rule: base.bombard, text: Vialannes loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 1 of 14.}
- by: prussian
  do: bombard wartensleben-guns I6
  log:
  - {rule: base.bombard, text: Wartensleben's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Wartensleben's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- by: prussian
  do: assault K5
  log:
  - {rule: base.assault, text: Blücher assaults K5.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 6}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 2}
  - {rule: base.assault, text: "6 against 2: the assault goes in at 3:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'Dr: the defenders are to retreat a hex.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: stand-or-retreat.check, text: Vialannes stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Blücher loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: Vialannes loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 2 of 14.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 5}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 1}
  - {rule: base.assault, text: "5 against 1: the assault goes in at 5:1."}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.result, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.result, text: 'Dr2: the defenders are to retreat two hexes.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: stand-or-retreat.check, text: Vialannes stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Blücher loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: Vialannes is destroyed.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 3 of 14.}
  - {rule: must-advance.roll, text: 'Blücher must try to advance, to stand at K5.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.advance, text: Blücher will not advance (needed 4 or less).}
  - {rule: base.advance, text: Blücher's horse artillery will not advance (needed 4 or less).}
- {by: prussian, do: end, log: [{rule: base.turn, text: "8:00: French turn.", kind: heading}]}
- by: french
  do: move friant J6
  log: [{rule: base.move, text: Friant marches to J6.}, {rule: base.zone, text: Enemy cavalry brings Friant to a halt.}]
- by: french
  do: bombard gudin-guns J5
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Gudin's artillery bombards J5 with 2 batteries.}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.bombard, text: The fire on J5 does no harm (needed 1 or less).}
- by: french
  do: bombard friant-guns J7
  log:
  - {rule: base.bombard, text: Friant's artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Friant's artillery bombards J7 with 1 battery.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.bombard, text: The fire on J7 tells (needed 1 or less).}
  - {rule: base.bombard, text: Schmettau loses 1 increment.}
- by: french
  do: assault J5
  log:
  - {rule: base.assault, text: Gudin assaults J5.}
  - {rule: base.assault, text: Friant assaults J5.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Friant', kind: modifier, value: 7}
  - {rule: base.assault, text: 'defence: Blücher', kind: modifier, value: 5}
  - {rule: base.assault, text: "15 against 5: the assault goes in at 3:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'Dr: the defenders are to retreat a hex.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: stand-or-retreat.check, text: Blücher gives way (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Blücher's horse artillery gives way (needed 2 or less).}
- by: prussian
  do: retreat blucher J4
  log:
  - {rule: base.retreat, text: Blücher retreats to J4.}
  - {rule: base.rout, text: 'With morale so low, the retreat of Blücher becomes a rout.'}
  - {rule: base.rout, text: Blücher loses 1 increment.}
  - {rule: base.rout, text: Blücher's horse artillery is destroyed.}
- {by: french, do: advance gudin J5, log: [{rule: must-advance.roll, text: 'Gudin must try to advance, to stand at J5.'}]}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.morale, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.advance, text: Gudin advances to J5.}
  - {rule: base.advance, text: Gudin's light infantry advances to J5.}
- by: french
  do: end
  log: [{rule: base.turn, text: "10:00: Prussian turn.", kind: heading}, {rule: base.arrival, text: Orange arrives at A11.}]
- {by: prussian, do: close schmettau I7, log: [{rule: line.extend, text: Schmettau closes up at I7.}]}
- {by: prussian, do: ploy schmettau, log: [{rule: line.deploy, text: Schmettau ploys into column.}]}
- {by: prussian, do: move blucher I5, log: [{rule: base.move, text: Blücher marches to I5.}]}
- {by: prussian, do: move orange F8, log: [{rule: base.move, text: Orange marches to F8.}]}
- by: prussian
  do: bombard schmettau-guns I6
  log:
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) tells (needed 2 or less).}
  - {rule: base.bombard, text: Gudin's artillery loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 4 of 14.}
- by: prussian
  do: bombard wartensleben-guns I6
  log:
  - {rule: base.bombard, text: Wartensleben's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Wartensleben's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- by: prussian
  do: assault I6
  log:
  - {rule: base.assault, text: Schmettau assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Blücher assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Wartensleben assaults Hassenhausen (I6).}
  - {rule: base.assault, text: 'attack: Schmettau', kind: modifier, value: 9}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 3}
  - {rule: base.assault, text: 'attack: Wartensleben', kind: modifier, value: 11}
  - {rule: base.assault, text: 'defence: Gudin''s artillery', kind: modifier, value: 1}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "23 against 1: the assault goes in at 4:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'Dr2: the defenders are to retreat two hexes.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.morale, text: The die shows 5., kind: roll, face: "5"}
  - {rule: stand-or-retreat.check, text: Gudin's artillery gives way (needed 4 or less).}
- {by: french, do: retreat gudin-guns K5, log: [{rule: base.retreat, text: Gudin's artillery retreats to K5.}]}
- by: prussian
  do: advance wartensleben I6
  log: [{rule: must-advance.roll, text: 'Wartensleben must try to advance, to stand at Hassenhausen (I6).'}]
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.advance, text: Wartensleben will not advance (needed 4 or less).}
  - {rule: base.advance, text: Wartensleben's light infantry will not advance (needed 4 or less).}
  - {rule: base.advance, text: Wartensleben's cavalry will not advance (needed 4 or less).}
- by: prussian
  do: advance schmettau I6
  log: [{rule: must-advance.roll, text: 'Schmettau must try to advance, to stand at Hassenhausen (I6).'}]
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.advance, text: Schmettau advances to Hassenhausen (I6).}
  - {rule: base.advance, text: Schmettau's light infantry advances to Hassenhausen (I6).}
  - {rule: base.advance, text: Schmettau's cavalry advances to Hassenhausen (I6).}
  - {rule: base.objective, text: 'Prussian troops take Hassenhausen (I6), which is worth 6 points.'}
- by: prussian
  do: end
  log: [{rule: base.turn, text: "10:00: French turn.", kind: heading}, {rule: base.arrival, text: Morand arrives at O5.}]
- {by: french, do: move gudin-guns N5, log: [{rule: base.move, text: Gudin's artillery marches to Kösen (N5).}]}
- by: french
  do: move friant I4
  log: [{rule: base.move, text: Friant marches to I4.}, {rule: base.zone, text: Enemy cavalry brings Friant to a halt.}]
- by: french
  do: move morand J6
  log: [{rule: base.move, text: Morand marches to J6.}, {rule: base.zone, text: Enemy cavalry brings Morand to a halt.}]
- by: french
  do: bombard friant-guns I5
  log:
  - {rule: base.bombard, text: Friant's artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Friant's artillery bombards I5 with 1 battery.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on I5 does no harm (needed 1 or less).}
- by: french
  do: bombard morand-guns I6
  log:
  - {rule: base.bombard, text: Morand's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Morand's artillery bombards Hassenhausen (I6) with 2 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 1 or less).}
- by: french
  do: assault I6
  log:
  - {rule: base.assault, text: Gudin assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Morand assaults Hassenhausen (I6).}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Morand', kind: modifier, value: 10}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 9}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "18 against 9: the assault goes in at 3:2."}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.result, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.result, text: 'Dr2: the defenders are to retreat two hexes.'}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.morale, text: The die shows 2., kind: roll, face: "2"}
  - {rule: stand-or-retreat.check, text: Schmettau stands (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Schmettau's light infantry stands (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Schmettau's cavalry stands (needed 2 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Morand loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 5 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Morand', kind: modifier, value: 9}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 8}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "17 against 8: the assault goes in at 3:2."}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.result, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: stand-or-retreat.check, text: Morand gives way (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Morand's light infantry gives way (needed 4 or less).}
- by: french
  do: retreat morand K5
  log:
  - {rule: base.retreat, text: Morand retreats to K5.}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 6 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 7}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 7}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "7 against 7: the assault goes in at 1:2."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 7 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 6}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 6}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "6 against 6: the assault goes in at 1:2."}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.result, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 8 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 5}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 5}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "5 against 5: the assault goes in at 1:2."}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.result, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.result, text: 'Ar2: the attackers are to retreat two hexes.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 9 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: base.demoralized, text: The Vanguard is demoralized.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 4}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 4}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "4 against 4: the assault goes in at 1:1."}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.result, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 10 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 3}
  - {rule: base.assault, text: 'defence: Schmettau', kind: modifier, value: 3}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "3 against 3: the assault goes in at 1:1."}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.result, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.result, text: 'Ar2: the attackers are to retreat two hexes.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 11 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau is destroyed.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 2}
  - {rule: base.assault, text: 'defence: Schmettau''s light infantry', kind: modifier, value: 2}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "2 against 2: the assault goes in at 1:1."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin is destroyed.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 12 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau's light infantry is destroyed.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Gudin''s light infantry', kind: modifier, value: 1}
  - {rule: base.assault, text: 'defence: Schmettau''s cavalry', kind: modifier, value: 1}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "1 against 1: the assault goes in at 1:1."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.morale, text: The die shows 1., kind: roll, face: "1"}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Gudin's light infantry is destroyed.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 13 of 14.}
  - {rule: stand-or-retreat.renew, text: Schmettau's cavalry is destroyed.}
- by: french
  do: assault I5
  log:
  - {rule: base.assault, text: Friant assaults I5.}
  - {rule: base.assault, text: 'attack: Friant', kind: modifier, value: 7}
  - {rule: base.assault, text: 'defence: Blücher', kind: modifier, value: 3}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "7 against 3: the assault goes in at 3:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'Dr: the defenders are to retreat a hex.'}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.morale, text: The die shows 2., kind: roll, face: "2"}
  - {rule: stand-or-retreat.check, text: Blücher gives way (needed 1 or less).}
- by: prussian
  do: retreat blucher I6
  log:
  - {rule: base.retreat, text: Blücher retreats to Hassenhausen (I6).}
  - {rule: base.rout, text: 'With morale so low, the retreat of Blücher becomes a rout.'}
  - {rule: base.rout, text: Blücher loses 1 increment.}
  - {rule: must-advance.roll, text: 'Friant must try to advance, to stand at I5.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.advance, text: Friant advances to I5.}
  - {rule: base.advance, text: Friant's light infantry advances to I5.}
- by: french
  do: end
  log:
  - {rule: base.turn, text: "12:00: Prussian turn.", kind: heading}
  - {rule: base.arrival, text: Kuhnheim arrives at A11.}
  - {rule: base.arrival, text: Kalckreuth arrives at A11.}
- by: prussian
  do: move schmettau-guns I6
  log: [{rule: base.move, text: Schmettau's artillery marches to Hassenhausen (I6).}]
- by: prussian
  do: move wartensleben J5
  log: [{rule: base.move, text: Wartensleben marches to J5.}, {rule: base.leader, text: Davout escapes to Friant.}]
- {by: prussian, do: move orange H6, log: [{rule: base.move, text: Orange marches to H6.}]}
- {by: prussian, do: deploy orange 2, log: [{rule: line.deploy, text: 'Orange deploys into line, facing 2 o''clock.'}]}
- {by: prussian, do: move kuhnheim F9, log: [{rule: base.move, text: Kuhnheim marches to F9.}]}
- by: prussian
  do: bombard schmettau-guns I5
  log:
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards I5 with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on I5 tells (needed 2 or less).}
  - {rule: base.bombard, text: Friant loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 14 of 14.}
  - {rule: morale-track.demoralized, text: III Corps is demoralized.}
- by: prussian
  do: bombard wartensleben-guns K5
  log:
  - {rule: base.bombard, text: Wartensleben's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Wartensleben's artillery bombards K5 with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on K5 tells (needed 2 or less).}
  - {rule: base.bombard, text: Morand loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 15 of 14.}
- by: prussian
  do: bombard orange-guns I5
  log:
  - {rule: base.bombard, text: Orange's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Orange's artillery bombards I5 with 3 batteries.}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.bombard, text: The fire on I5 does no harm (needed 2 or less).}
- by: prussian
  do: assault I5
  log:
  - {rule: base.assault, text: Blücher assaults I5.}
  - {rule: base.assault, text: Wartensleben assaults I5.}
  - {rule: base.assault, text: Orange assaults I5.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 2}
  - {rule: base.assault, text: 'attack: Wartensleben', kind: modifier, value: 11}
  - {rule: line.attack, text: 'attack: Orange in line, 9 × 2', kind: modifier, value: 18}
  - {rule: base.assault, text: 'attack: the horse with Orange', kind: modifier, value: 2}
  - {rule: base.assault, text: 'defence: Friant', kind: modifier, value: 6}
  - {rule: base.demoralized, text: 'on the odds, as the defenders are demoralized', kind: modifier, value: 1}
  - {rule: base.assault, text: "33 against 6: the assault goes in at 5:1."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Dr2: the defenders are to retreat two hexes.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: stand-or-retreat.check, text: Friant gives way (needed 3 or less).}
  - {rule: stand-or-retreat.check, text: Friant's light infantry gives way (needed 3 or less).}
- by: french
  do: retreat friant I3
  log:
  - {rule: base.retreat, text: Friant retreats to I3.}
  - {rule: base.rout, text: 'With morale so low, the retreat of Friant becomes a rout.'}
  - {rule: base.rout, text: Friant loses 2 increments.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 17 of 14.}
  - {rule: base.rout, text: Friant's light infantry is destroyed.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 18 of 14.}
- by: prussian
  do: advance wartensleben I5
  log: [{rule: must-advance.roll, text: 'Wartensleben must try to advance, to stand at I5.'}]
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.advance, text: Wartensleben advances to I5.}
  - {rule: base.advance, text: Wartensleben's light infantry advances to I5.}
  - {rule: base.advance, text: Wartensleben's cavalry advances to I5.}
- {by: prussian, do: end}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.reorganize, text: 'Blücher fails to reorganize (rolled 3, needed 2).'}
  - {rule: base.victory, text: 'The whole French army is demoralized, and the Prussian army wins.'}
position:
  units:
  - id: schmettau
    name: Schmettau
    side: prussian
    type: infantry
    corps: van
    division: schmettau
    morale: 3
    at: destroyed
    lost: 8
  - id: schmettau-light
    name: Schmettau's light infantry
    side: prussian
    type: light
    corps: van
    division: schmettau
    morale: 3
    at: destroyed
    lost: 1
  - id: schmettau-horse
    name: Schmettau's cavalry
    side: prussian
    type: cavalry
    corps: van
    division: schmettau
    morale: 3
    at: destroyed
    lost: 1
  - id: schmettau-guns
    name: Schmettau's artillery
    side: prussian
    type: artillery
    corps: van
    division: schmettau
    strength: 3
    morale: 3
    at: I6
  - id: blucher
    name: Blücher
    side: prussian
    type: cavalry
    corps: van
    division: blucher
    strength: 2
    morale: 3
    at: I6
    lost: 4
  - id: blucher-guns
    name: Blücher's horse artillery
    side: prussian
    type: horse-artillery
    corps: van
    division: blucher
    morale: 3
    at: destroyed
    lost: 1
  - id: wartensleben
    name: Wartensleben
    side: prussian
    type: infantry
    corps: centre
    division: wartensleben
    strength: 8
    morale: 3
    at: I5
  - id: wartensleben-light
    name: Wartensleben's light infantry
    side: prussian
    type: light
    corps: centre
    division: wartensleben
    strength: 1
    morale: 3
    at: I5
  - id: wartensleben-horse
    name: Wartensleben's cavalry
    side: prussian
    type: cavalry
    corps: centre
    division: wartensleben
    strength: 2
    morale: 3
    at: I5
  - id: wartensleben-guns
    name: Wartensleben's artillery
    side: prussian
    type: artillery
    corps: centre
    division: wartensleben
    strength: 3
    morale: 3
    at: J5
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 4, initiative: 2, at: I6}
  - id: orange
    name: Orange
    side: prussian
    type: infantry
    corps: orange
    division: orange
    strength: 8
    morale: 3
    at: H6
    formation: line
    facing: 2
  - id: orange-light
    name: Orange's light infantry
    side: prussian
    type: light
    corps: orange
    division: orange
    strength: 1
    morale: 3
    at: H6
  - id: orange-horse
    name: Orange's cavalry
    side: prussian
    type: cavalry
    corps: orange
    division: orange
    strength: 2
    morale: 3
    at: H6
  - id: orange-guns
    name: Orange's artillery
    side: prussian
    type: artillery
    corps: orange
    division: orange
    strength: 3
    morale: 3
    at: H6
  - id: kuhnheim
    name: Kuhnheim
    side: prussian
    type: infantry
    corps: reserve
    division: kuhnheim
    strength: 7
    morale: 3
    at: F9
  - id: kuhnheim-horse
    name: Kuhnheim's cavalry
    side: prussian
    type: cavalry
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: F9
  - id: kuhnheim-guns
    name: Kuhnheim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: F9
  - id: arnim
    name: Arnim
    side: prussian
    type: infantry
    corps: reserve
    division: arnim
    strength: 7
    morale: 3
    at: A11
    arrives: 4
  - id: arnim-guns
    name: Arnim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: arnim
    strength: 2
    morale: 3
    at: A11
    arrives: 4
  - {id: kalckreuth, name: Kalckreuth, side: prussian, type: leader, corps: reserve, radius: 2, initiative: 1, at: F9}
  - {id: gudin, name: Gudin, side: french, type: infantry, corps: iii, division: gudin, morale: 5, at: destroyed, lost: 7}
  - id: gudin-light
    name: Gudin's light infantry
    side: french
    type: light
    corps: iii
    division: gudin
    morale: 5
    at: destroyed
    lost: 1
  - id: gudin-guns
    name: Gudin's artillery
    side: french
    type: artillery
    corps: iii
    division: gudin
    strength: 1
    morale: 5
    at: N5
    lost: 1
  - {id: davout, name: Davout, side: french, type: leader, corps: iii, radius: 6, initiative: 5, at: I3}
  - id: vialannes
    name: Vialannes
    side: french
    type: cavalry
    corps: iii
    division: vialannes
    morale: 5
    at: destroyed
    lost: 3
  - id: friant
    name: Friant
    side: french
    type: infantry
    corps: iii
    division: friant
    strength: 3
    morale: 5
    at: I3
    lost: 3
  - id: friant-light
    name: Friant's light infantry
    side: french
    type: light
    corps: iii
    division: friant
    morale: 5
    at: destroyed
    lost: 1
  - id: friant-guns
    name: Friant's artillery
    side: french
    type: artillery
    corps: iii
    division: friant
    strength: 1
    morale: 5
    at: I4
  - id: morand
    name: Morand
    side: french
    type: infantry
    corps: iii
    division: morand
    strength: 7
    morale: 5
    at: K5
    lost: 2
  - id: morand-light
    name: Morand's light infantry
    side: french
    type: light
    corps: iii
    division: morand
    strength: 1
    morale: 5
    at: K5
  - id: morand-guns
    name: Morand's artillery
    side: french
    type: artillery
    corps: iii
    division: morand
    strength: 2
    morale: 5
    at: K5
  state:
    turn: 3
    to-play: prussian
    tracks: {van: {marks: [demoralized]}, iii: {casualties: 18, marks: [demoralized]}}
    held: {prussian: [I6, D10], french: [N5]}
    winner: prussian
