record: 1
revision: 3
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: Auerstedt
  date: "1806-10-14"
  briefing: |
    The Prussian main army is marching north to safety, and in the fog it has run into Davout. Gudin holds Hassenhausen alone. Friant and Morand are still coming up through the Kösen defile, and the Prussians arrive one division at a time.

    The Prussians move first, with more than twice the men. In line they are formidable from the front, but cannot enter a village, and their flanks are brittle. The French have better morale and one corps: if its track reaches 16, they have lost. Otherwise the higher score after the 16:00 turn wins, from Hassenhausen, Kösen, Auerstedt, losses and demoralized corps.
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
    shatter-odds: 8
    reorganize-limit: 100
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
    "4:1.results": [Dr, Dr, Dr, Dr2, Dr2, Ds]
    "5:1.results": [Dr, Dr2, Ds, Ds, Ds, Ds]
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
  first: prussian
  hour: 8
  points: {prussian: 0, french: 3}
  morale-track: [french]
  line: [prussian]
  corps:
  - {id: van, name: The Vanguard, side: prussian, level: 10}
  - {id: centre, name: Wartensleben, side: prussian, level: 7}
  - {id: orange, name: Orange, side: prussian, level: 7}
  - {id: reserve, name: The Reserve, side: prussian, level: 10}
  - {id: iii, name: III Corps, side: french, level: 16}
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
  units:
  - id: schmettau
    name: Schmettau
    side: prussian
    type: infantry
    strength: 8
    morale: 3
    at: G7
    corps: van
    division: schmettau
  - id: schmettau-light
    name: Schmettau's light infantry
    side: prussian
    type: light
    strength: 1
    morale: 3
    at: G7
    corps: van
    division: schmettau
  - id: schmettau-horse
    name: Schmettau's cavalry
    side: prussian
    type: cavalry
    strength: 1
    morale: 3
    at: G7
    corps: van
    division: schmettau
  - id: schmettau-guns
    name: Schmettau's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: G7
    corps: van
    division: schmettau
  - id: blucher
    name: Blücher
    side: prussian
    type: cavalry
    strength: 6
    morale: 3
    at: H5
    corps: van
    division: blucher
  - id: blucher-guns
    name: Blücher's horse artillery
    side: prussian
    type: horse-artillery
    strength: 1
    morale: 3
    at: H5
    corps: van
    division: blucher
  - id: wartensleben
    name: Wartensleben
    side: prussian
    type: infantry
    strength: 8
    morale: 3
    at: D10
    marks: [out-of-command]
    corps: centre
    division: wartensleben
  - id: wartensleben-light
    name: Wartensleben's light infantry
    side: prussian
    type: light
    strength: 1
    morale: 3
    at: D10
    marks: [out-of-command]
    corps: centre
    division: wartensleben
  - id: wartensleben-horse
    name: Wartensleben's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: D10
    marks: [out-of-command]
    corps: centre
    division: wartensleben
  - id: wartensleben-guns
    name: Wartensleben's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: D10
    marks: [out-of-command]
    corps: centre
    division: wartensleben
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 3, initiative: 2, at: G7}
  - id: orange
    name: Orange
    side: prussian
    type: infantry
    strength: 8
    morale: 3
    at: A11
    arrives: 2
    corps: orange
    division: orange
  - id: orange-light
    name: Orange's light infantry
    side: prussian
    type: light
    strength: 1
    morale: 3
    at: A11
    arrives: 2
    corps: orange
    division: orange
  - id: orange-horse
    name: Orange's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: A11
    arrives: 2
    corps: orange
    division: orange
  - id: orange-guns
    name: Orange's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: A11
    arrives: 2
    corps: orange
    division: orange
  - id: kuhnheim
    name: Kuhnheim
    side: prussian
    type: infantry
    strength: 7
    morale: 3
    at: A11
    arrives: 3
    corps: reserve
    division: kuhnheim
  - id: kuhnheim-horse
    name: Kuhnheim's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: A11
    arrives: 3
    corps: reserve
    division: kuhnheim
  - id: kuhnheim-guns
    name: Kuhnheim's artillery
    side: prussian
    type: artillery
    strength: 2
    morale: 3
    at: A11
    arrives: 3
    corps: reserve
    division: kuhnheim
  - id: arnim
    name: Arnim
    side: prussian
    type: infantry
    strength: 7
    morale: 3
    at: A11
    arrives: 4
    corps: reserve
    division: arnim
  - id: arnim-guns
    name: Arnim's artillery
    side: prussian
    type: artillery
    strength: 2
    morale: 3
    at: A11
    arrives: 4
    corps: reserve
    division: arnim
  - id: kalckreuth
    name: Kalckreuth
    side: prussian
    type: leader
    radius: 2
    initiative: 1
    at: A11
    arrives: 3
    corps: reserve
  - {id: gudin, name: Gudin, side: french, type: infantry, strength: 7, morale: 5, at: I6, corps: iii, division: gudin}
  - id: gudin-light
    name: Gudin's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: I6
    corps: iii
    division: gudin
  - id: gudin-guns
    name: Gudin's artillery
    side: french
    type: artillery
    strength: 2
    morale: 5
    at: I6
    corps: iii
    division: gudin
  - {id: davout, name: Davout, side: french, type: leader, radius: 6, initiative: 5, at: I6, corps: iii}
  - id: vialannes
    name: Vialannes
    side: french
    type: cavalry
    strength: 3
    morale: 5
    at: K5
    corps: iii
    division: vialannes
  - {id: friant, name: Friant, side: french, type: infantry, strength: 6, morale: 5, at: N5, corps: iii, division: friant}
  - id: friant-light
    name: Friant's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: N5
    corps: iii
    division: friant
  - id: friant-guns
    name: Friant's artillery
    side: french
    type: artillery
    strength: 1
    morale: 5
    at: N5
    corps: iii
    division: friant
  - id: morand
    name: Morand
    side: french
    type: infantry
    strength: 9
    morale: 5
    at: O5
    arrives: 2
    corps: iii
    division: morand
  - id: morand-light
    name: Morand's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: O5
    arrives: 2
    corps: iii
    division: morand
  - id: morand-guns
    name: Morand's artillery
    side: french
    type: artillery
    strength: 2
    morale: 5
    at: O5
    arrives: 2
    corps: iii
    division: morand
  state:
    turn: 1
    to-play: prussian
    pending: [{step: command, unit: wartensleben}]
    held: {prussian: [D10], french: [N5, I6]}
steps:
- by: dice
  do: roll 3
  chained: true
  log: [{rule: base.command, text: 'Wartensleben is out of command (rolled 3, needed 2).'}]
- {by: prussian, do: move schmettau I7, log: [{rule: base.move, text: Schmettau marches to I7.}]}
- by: prussian
  do: deploy schmettau 2
  log: [{rule: line.deploy, text: 'Schmettau deploys into line, facing 2 o''clock.'}]
- {by: prussian, do: extend schmettau I8, log: [{rule: line.extend, text: Schmettau extends its line to I8.}]}
- {by: prussian, do: wheel schmettau left, log: [{rule: line.move, text: Schmettau wheels left.}]}
- by: prussian
  do: move blucher J5
  log: [{rule: base.move, text: Blücher marches to J5.}, {rule: base.zone, text: Enemy cavalry brings Blücher to a halt.}]
- {by: prussian, do: move wartensleben F9, log: [{rule: base.move, text: Wartensleben marches to F9.}]}
- by: prussian
  do: bombard schmettau-guns
  log:
  - {rule: line.bombard, text: 'Schmettau fires along its front, and will not assault.'}
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) tells (needed 2 or less).}
  - {rule: base.bombard, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 1 of 16.}
- by: prussian
  do: bombard blucher-guns K5
  log:
  - {rule: base.bombard, text: Blücher's horse artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Blücher's horse artillery bombards K5 with 1 battery.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on K5 does no harm (needed 1 or less).}
- by: prussian
  do: assault K5
  log:
  - {rule: base.assault, text: Blücher assaults K5.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 6}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 3}
  - {rule: base.assault, text: "6 against 3: the assault goes in at 2:1."}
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
  - {rule: morale-track.casualty, text: The track of III Corps rises to 2 of 16.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 5}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 2}
  - {rule: base.assault, text: "5 against 2: the assault goes in at 2:1."}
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
  - {rule: stand-or-retreat.renew, text: Vialannes loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 3 of 16.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 4}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 1}
  - {rule: base.assault, text: "4 against 1: the assault goes in at 4:1."}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.result, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.result, text: 'Ds: the defenders are shattered.'}
  - {rule: base.shatter, text: 'At these odds they lose 1 of their 1, and cannot stand.'}
  - {rule: base.shatter, text: Vialannes is destroyed.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 4 of 16.}
  - {rule: must-advance.roll, text: 'Blücher must try to advance, to stand at K5.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.morale, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.advance, text: Blücher will not advance (needed 4 or less).}
  - {rule: base.advance, text: Blücher's horse artillery will not advance (needed 4 or less).}
- {by: prussian, do: end, log: [{rule: base.turn, text: "8:00: French turn.", kind: heading}]}
- by: french
  do: bombard gudin-guns J5
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Gudin's artillery bombards J5 with 2 batteries.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.bombard, text: The fire on J5 tells (needed 1 or less).}
  - {rule: base.bombard, text: Blücher loses 1 increment.}
- by: french
  do: end
  log: [{rule: base.turn, text: "10:00: Prussian turn.", kind: heading}, {rule: base.arrival, text: Orange arrives at A11.}]
- by: dice
  do: roll 4
  chained: true
  log: [{rule: base.command, text: 'Wartensleben is out of command (rolled 4, needed 2).'}]
- {by: prussian, do: move blucher G8, log: [{rule: base.move, text: Blücher marches to G8.}]}
- {by: prussian, do: move wartensleben H7, log: [{rule: base.move, text: Wartensleben marches to H7.}]}
- by: prussian
  do: deploy wartensleben 12
  log: [{rule: line.deploy, text: 'Wartensleben deploys into line, facing 12 o''clock.'}]
- {by: prussian, do: move orange F9, log: [{rule: base.move, text: Orange marches to F9.}]}
- by: prussian
  do: bombard schmettau-guns
  log:
  - {rule: line.bombard, text: 'Schmettau fires along its front, and will not assault.'}
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- {by: prussian, do: end}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.reorganize, text: 'Blücher fails to reorganize (rolled 5, needed 3).'}
  - {rule: base.turn, text: "10:00: French turn.", kind: heading}
  - {rule: base.arrival, text: Morand arrives at O5.}
- {by: french, do: move friant M5, log: [{rule: base.move, text: Friant marches to M5.}]}
- {by: french, do: move morand N5, log: [{rule: base.move, text: Morand marches to Kösen (N5).}]}
- by: french
  do: bombard gudin-guns J7
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Gudin's artillery bombards J7 with 2 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on J7 does no harm (needed 1 or less).}
- by: french
  do: end
  log:
  - {rule: base.turn, text: "12:00: Prussian turn.", kind: heading}
  - {rule: base.arrival, text: Kuhnheim arrives at A11.}
  - {rule: base.arrival, text: Kalckreuth arrives at A11.}
- {by: dice, do: roll 6, chained: true, log: [{rule: base.command, text: 'Orange is out of command (rolled 6, needed 2).'}]}
- {by: prussian, do: move kuhnheim F8, log: [{rule: base.move, text: Kuhnheim marches to F8.}]}
- by: prussian
  do: bombard schmettau-guns
  log:
  - {rule: line.bombard, text: 'Schmettau fires along its front, and will not assault.'}
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- {by: prussian, do: end}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.reorganize, text: 'Blücher fails to reorganize (rolled 5, needed 3).'}
  - {rule: base.turn, text: "12:00: French turn.", kind: heading}
- by: french
  do: bombard gudin-guns J7
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Gudin's artillery bombards J7 with 2 batteries.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on J7 does no harm (needed 1 or less).}
- by: french
  do: end
  log: [{rule: base.turn, text: "14:00: Prussian turn.", kind: heading}, {rule: base.arrival, text: Arnim arrives at A11.}]
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.command, text: 'Orange is far from a leader, but acts on initiative (rolled 1, needed 2).'}]
- {by: prussian, do: move orange H6, log: [{rule: base.move, text: Orange marches to H6.}]}
- {by: prussian, do: move kuhnheim I5, log: [{rule: base.move, text: Kuhnheim marches to I5.}]}
- {by: prussian, do: move arnim F9, log: [{rule: base.move, text: Arnim marches to F9.}]}
- by: prussian
  do: bombard schmettau-guns
  log:
  - {rule: line.bombard, text: 'Schmettau fires along its front, and will not assault.'}
  - {rule: base.bombard, text: Schmettau's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Schmettau's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) tells (needed 2 or less).}
  - {rule: base.bombard, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 5 of 16.}
- by: prussian
  do: bombard orange-guns I6
  log:
  - {rule: base.bombard, text: Orange's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Orange's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) tells (needed 2 or less).}
  - {rule: base.bombard, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 6 of 16.}
- by: prussian
  do: bombard kuhnheim-guns I6
  log:
  - {rule: base.bombard, text: Kuhnheim's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Kuhnheim's artillery bombards Hassenhausen (I6) with 2 batteries.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 1 or less).}
- by: prussian
  do: assault I6
  log:
  - {rule: base.assault, text: Orange assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Kuhnheim assaults Hassenhausen (I6).}
  - {rule: base.assault, text: 'attack: Orange', kind: modifier, value: 11}
  - {rule: base.assault, text: 'attack: Kuhnheim', kind: modifier, value: 9}
  - {rule: base.assault, text: 'defence: Gudin', kind: modifier, value: 7}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "20 against 7: the assault goes in at 3:2."}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.result, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.morale, text: The die shows 2., kind: roll, face: "2"}
  - {rule: stand-or-retreat.check, text: Orange stands (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Orange's light infantry stands (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Orange's cavalry stands (needed 2 or less).}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.morale, text: The die shows 4., kind: roll, face: "4"}
  - {rule: stand-or-retreat.check, text: Kuhnheim gives way (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Kuhnheim's cavalry gives way (needed 2 or less).}
- by: prussian
  do: retreat kuhnheim H5
  log:
  - {rule: base.retreat, text: Kuhnheim retreats to H5.}
  - {rule: base.rout, text: 'With morale so low, the retreat of Kuhnheim becomes a rout.'}
  - {rule: base.rout, text: Kuhnheim loses 1 increment.}
  - {rule: base.rout, text: Kuhnheim's cavalry loses 1 increment.}
  - {rule: base.rout, text: Kuhnheim's artillery loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Orange loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 7 of 16.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Orange', kind: modifier, value: 10}
  - {rule: base.assault, text: 'defence: Gudin', kind: modifier, value: 6}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "10 against 6: the assault goes in at 1:1."}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.result, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.result, text: 'Dr: the defenders are to retreat a hex.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: stand-or-retreat.check, text: Gudin stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's light infantry stands (needed 4 or less).}
  - {rule: stand-or-retreat.check, text: Gudin's artillery stands (needed 4 or less).}
  - {rule: stand-or-retreat.renew, text: The stand turns the result into an exchange.}
  - {rule: stand-or-retreat.renew, text: Orange loses 1 increment.}
  - {rule: stand-or-retreat.renew, text: Gudin loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 8 of 16.}
  - {rule: stand-or-retreat.renew, text: The assault goes on.}
  - {rule: base.assault, text: 'attack: Orange', kind: modifier, value: 9}
  - {rule: base.assault, text: 'defence: Gudin', kind: modifier, value: 5}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "9 against 5: the assault goes in at 1:1."}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.result, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.morale, text: The die shows 5., kind: roll, face: "5"}
  - {rule: stand-or-retreat.check, text: Orange gives way (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Orange's light infantry gives way (needed 2 or less).}
  - {rule: stand-or-retreat.check, text: Orange's cavalry gives way (needed 2 or less).}
- by: prussian
  do: retreat orange G6
  log:
  - {rule: base.retreat, text: Orange retreats to G6.}
  - {rule: base.rout, text: 'With morale so low, the retreat of Orange becomes a rout.'}
  - {rule: base.rout, text: Orange loses 1 increment.}
  - {rule: base.rout, text: Orange's light infantry is destroyed.}
  - {rule: base.rout, text: Orange's cavalry loses 1 increment.}
  - {rule: base.rout, text: Orange's artillery loses 1 increment.}
- {by: prussian, do: end}
- by: dice
  do: roll 4
  chained: true
  log: [{rule: base.reorganize, text: 'Blücher fails to reorganize (rolled 4, needed 3).'}]
- by: dice
  do: roll 2
  chained: true
  log: [{rule: base.reorganize, text: 'Orange regains an increment (rolled 2, needed 3).'}]
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.reorganize, text: 'Orange''s cavalry regains an increment (rolled 1, needed 3).'}]
- by: dice
  do: roll 2
  chained: true
  log: [{rule: base.reorganize, text: 'Orange''s artillery regains an increment (rolled 2, needed 3).'}]
- by: dice
  do: roll 3
  chained: true
  log: [{rule: base.reorganize, text: 'Kuhnheim regains an increment (rolled 3, needed 3).'}]
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.reorganize, text: 'Kuhnheim''s cavalry regains an increment (rolled 1, needed 3).'}]
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.reorganize, text: 'Kuhnheim''s artillery regains an increment (rolled 3, needed 3).'}
  - {rule: base.turn, text: "14:00: French turn.", kind: heading}
- by: french
  do: move friant I6
  log:
  - {rule: base.move, text: Friant marches to Hassenhausen (I6).}
  - {rule: base.zone, text: Enemy cavalry brings Friant to a halt.}
- {by: french, do: move morand M5, log: [{rule: base.move, text: Morand marches to M5.}]}
- by: french
  do: bombard gudin-guns J7
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Friant's artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Gudin's artillery bombards J7 with 3 batteries.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.bombard, text: The fire on J7 does no harm (needed 2 or less).}
- {by: french, do: end, log: [{rule: base.turn, text: "16:00: Prussian turn.", kind: heading}]}
- {by: dice, do: roll 3, chained: true, log: [{rule: base.command, text: 'Arnim is out of command (rolled 3, needed 1).'}]}
- {by: prussian, do: move blucher J6, log: [{rule: base.move, text: Blücher marches to J6.}]}
- {by: prussian, do: move orange H6, log: [{rule: base.move, text: Orange marches to H6.}]}
- {by: prussian, do: move kuhnheim I5, log: [{rule: base.move, text: Kuhnheim marches to I5.}]}
- {by: prussian, do: move arnim G8, log: [{rule: base.move, text: Arnim marches to G8.}]}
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
  do: bombard blucher-guns I6
  log:
  - {rule: base.bombard, text: Blücher's horse artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Blücher's horse artillery bombards Hassenhausen (I6) with 1 battery.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) tells (needed 1 or less).}
  - {rule: base.bombard, text: Friant loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 9 of 16.}
- by: prussian
  do: bombard orange-guns I6
  log:
  - {rule: base.bombard, text: Orange's artillery, kind: modifier, value: 3}
  - {rule: base.bombard, text: Orange's artillery bombards Hassenhausen (I6) with 3 batteries.}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 2 or less).}
- by: prussian
  do: bombard kuhnheim-guns I6
  log:
  - {rule: base.bombard, text: Kuhnheim's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Kuhnheim's artillery bombards Hassenhausen (I6) with 2 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on Hassenhausen (I6) does no harm (needed 1 or less).}
- by: prussian
  do: assault I6
  log:
  - {rule: base.assault, text: Blücher assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Orange assaults Hassenhausen (I6).}
  - {rule: base.assault, text: Kuhnheim assaults Hassenhausen (I6).}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 3}
  - {rule: base.assault, text: 'attack: Orange', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Kuhnheim', kind: modifier, value: 9}
  - {rule: base.assault, text: 'defence: Gudin', kind: modifier, value: 12}
  - {rule: base.cover, text: 'on the odds, against a village', kind: modifier, value: -1}
  - {rule: base.assault, text: "20 against 12: the assault goes in at 1:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'EX: an exchange.'}
  - {rule: base.result, text: Kuhnheim loses 1 increment.}
  - {rule: base.result, text: Friant loses 1 increment.}
  - {rule: morale-track.casualty, text: The track of III Corps rises to 10 of 16.}
- {by: prussian, do: end, log: [{rule: base.turn, text: "16:00: French turn.", kind: heading}]}
- by: french
  do: move morand K6
  log: [{rule: base.move, text: Morand marches to K6.}, {rule: base.zone, text: Enemy cavalry brings Morand to a halt.}]
- by: french
  do: bombard gudin-guns J6
  log:
  - {rule: base.bombard, text: Gudin's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Friant's artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Gudin's artillery bombards J6 with 3 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on J6 tells (needed 2 or less).}
  - {rule: base.bombard, text: Blücher loses 1 increment.}
- by: french
  do: bombard morand-guns J6
  log:
  - {rule: base.bombard, text: Morand's artillery, kind: modifier, value: 2}
  - {rule: base.bombard, text: Morand's artillery bombards J6 with 2 batteries.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.bombard, text: The fire on J6 does no harm (needed 1 or less).}
- by: french
  do: assault J6
  log:
  - {rule: base.assault, text: Gudin assaults J6.}
  - {rule: base.assault, text: Morand assaults J6.}
  - {rule: base.assault, text: 'attack: Gudin', kind: modifier, value: 8}
  - {rule: base.assault, text: 'attack: Morand', kind: modifier, value: 10}
  - {rule: base.assault, text: 'defence: Blücher', kind: modifier, value: 3}
  - {rule: base.assault, text: "18 against 3: the assault goes in at 5:1."}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.result, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.result, text: 'Ds: the defenders are shattered.'}
  - {rule: base.shatter, text: 'At these odds they lose 3 of their 3, and cannot stand.'}
  - {rule: base.shatter, text: Blücher loses 1 increment.}
  - {rule: base.shatter, text: Blücher is destroyed.}
  - {rule: base.shatter, text: Blücher's horse artillery is destroyed.}
- by: french
  do: advance morand J6
  log: [{rule: must-advance.roll, text: 'Morand must try to advance, to stand at J6.'}]
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.morale, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.advance, text: Morand advances to J6.}
  - {rule: base.advance, text: Morand's light infantry advances to J6.}
- {by: french, do: end, log: [{rule: base.victory, text: 'The French army wins, by 15 points to 6.'}]}
position:
  units:
  - id: schmettau
    name: Schmettau
    side: prussian
    type: infantry
    strength: 8
    morale: 3
    at: [I7, J7]
    formation: line
    facing: 12
    corps: van
    division: schmettau
  - id: schmettau-light
    name: Schmettau's light infantry
    side: prussian
    type: light
    strength: 1
    morale: 3
    at: I7
    corps: van
    division: schmettau
  - id: schmettau-horse
    name: Schmettau's cavalry
    side: prussian
    type: cavalry
    strength: 1
    morale: 3
    at: I7
    corps: van
    division: schmettau
  - id: schmettau-guns
    name: Schmettau's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: I7
    corps: van
    division: schmettau
  - id: blucher
    name: Blücher
    side: prussian
    type: cavalry
    morale: 3
    at: destroyed
    lost: 6
    corps: van
    division: blucher
  - id: blucher-guns
    name: Blücher's horse artillery
    side: prussian
    type: horse-artillery
    morale: 3
    at: destroyed
    lost: 1
    corps: van
    division: blucher
  - id: wartensleben
    name: Wartensleben
    side: prussian
    type: infantry
    strength: 8
    morale: 3
    at: H7
    formation: line
    facing: 12
    corps: centre
    division: wartensleben
  - id: wartensleben-light
    name: Wartensleben's light infantry
    side: prussian
    type: light
    strength: 1
    morale: 3
    at: H7
    corps: centre
    division: wartensleben
  - id: wartensleben-horse
    name: Wartensleben's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: H7
    corps: centre
    division: wartensleben
  - id: wartensleben-guns
    name: Wartensleben's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: H7
    corps: centre
    division: wartensleben
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 3, initiative: 2, at: I7}
  - id: orange
    name: Orange
    side: prussian
    type: infantry
    strength: 6
    morale: 3
    at: H6
    lost: 3
    regained: 1
    corps: orange
    division: orange
  - id: orange-light
    name: Orange's light infantry
    side: prussian
    type: light
    morale: 3
    at: destroyed
    lost: 1
    corps: orange
    division: orange
  - id: orange-horse
    name: Orange's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: H6
    lost: 1
    regained: 1
    corps: orange
    division: orange
  - id: orange-guns
    name: Orange's artillery
    side: prussian
    type: artillery
    strength: 3
    morale: 3
    at: H6
    lost: 1
    regained: 1
    corps: orange
    division: orange
  - id: kuhnheim
    name: Kuhnheim
    side: prussian
    type: infantry
    strength: 6
    morale: 3
    at: I5
    lost: 2
    regained: 1
    corps: reserve
    division: kuhnheim
  - id: kuhnheim-horse
    name: Kuhnheim's cavalry
    side: prussian
    type: cavalry
    strength: 2
    morale: 3
    at: I5
    lost: 1
    regained: 1
    corps: reserve
    division: kuhnheim
  - id: kuhnheim-guns
    name: Kuhnheim's artillery
    side: prussian
    type: artillery
    strength: 2
    morale: 3
    at: I5
    lost: 1
    regained: 1
    corps: reserve
    division: kuhnheim
  - {id: arnim, name: Arnim, side: prussian, type: infantry, strength: 7, morale: 3, at: G8, corps: reserve, division: arnim}
  - id: arnim-guns
    name: Arnim's artillery
    side: prussian
    type: artillery
    strength: 2
    morale: 3
    at: G8
    corps: reserve
    division: arnim
  - {id: kalckreuth, name: Kalckreuth, side: prussian, type: leader, radius: 2, initiative: 1, at: I5, corps: reserve}
  - id: gudin
    name: Gudin
    side: french
    type: infantry
    strength: 2
    morale: 5
    at: I6
    lost: 5
    corps: iii
    division: gudin
  - id: gudin-light
    name: Gudin's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: I6
    corps: iii
    division: gudin
  - id: gudin-guns
    name: Gudin's artillery
    side: french
    type: artillery
    strength: 2
    morale: 5
    at: I6
    corps: iii
    division: gudin
  - {id: davout, name: Davout, side: french, type: leader, radius: 6, initiative: 5, at: I6, corps: iii}
  - id: vialannes
    name: Vialannes
    side: french
    type: cavalry
    morale: 5
    at: destroyed
    lost: 3
    corps: iii
    division: vialannes
  - id: friant
    name: Friant
    side: french
    type: infantry
    strength: 4
    morale: 5
    at: I6
    lost: 2
    corps: iii
    division: friant
  - id: friant-light
    name: Friant's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: I6
    corps: iii
    division: friant
  - id: friant-guns
    name: Friant's artillery
    side: french
    type: artillery
    strength: 1
    morale: 5
    at: I6
    corps: iii
    division: friant
  - {id: morand, name: Morand, side: french, type: infantry, strength: 9, morale: 5, at: J6, corps: iii, division: morand}
  - id: morand-light
    name: Morand's light infantry
    side: french
    type: light
    strength: 1
    morale: 5
    at: J6
    corps: iii
    division: morand
  - id: morand-guns
    name: Morand's artillery
    side: french
    type: artillery
    strength: 2
    morale: 5
    at: K6
    corps: iii
    division: morand
  state:
    turn: 5
    to-play: french
    tracks: {iii: {casualties: 10}}
    held: {prussian: [D10], french: [N5, I6]}
    winner: french
