record: 1
revision: 1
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
  turns: 5
  hour: 8
  first: prussian
  morale-track: [french]
  line: [prussian]
  points: {prussian: 3, french: 0}
  objectives: [{at: I6, points: 4}, {at: N5, points: 3}, {at: D10, points: 3}]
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
- {by: prussian, do: move schmettau F9, log: [{rule: base.move, text: Schmettau marches to F9.}]}
- by: prussian
  do: move blucher J5
  log: [{rule: base.move, text: Blücher marches to J5.}, {rule: base.zone, text: Enemy cavalry brings Blücher to a halt.}]
- by: prussian
  do: bombard blucher-guns K5
  log:
  - {rule: base.bombard, text: Blücher's horse artillery, kind: modifier, value: 1}
  - {rule: base.bombard, text: Blücher's horse artillery bombards K5 with 1 battery.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.bombard, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.bombard, text: The fire on K5 does no harm (needed 1 or less).}
- by: prussian
  do: assault K5
  log:
  - {rule: base.assault, text: Blücher assaults K5.}
  - {rule: base.assault, text: 'attack: Blücher', kind: modifier, value: 6}
  - {rule: base.assault, text: 'defence: Vialannes', kind: modifier, value: 3}
  - {rule: base.assault, text: "6 against 3: the assault goes in at 2:1."}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.result, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.result, text: 'Ar: the attackers are to retreat a hex.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.morale, text: The die shows 6., kind: roll, face: "6"}
  - {rule: stand-or-retreat.check, text: Blücher gives way (needed 2 or less).}
- by: prussian
  do: retreat blucher I4
  log:
  - {rule: base.retreat, text: Blücher retreats to I4.}
  - {rule: base.rout, text: Blücher loses 1 increment.}
  - {rule: base.rout, text: Blücher's horse artillery is destroyed.}
- {by: prussian, do: end, log: [{rule: base.turn, text: "8:00: French turn.", kind: heading}]}
- {by: french, do: move vialannes I6, log: [{rule: base.move, text: Vialannes marches to Hassenhausen (I6).}]}
- by: french
  do: end
  log:
  - {rule: base.turn, text: "10:00: Prussian turn.", kind: heading}
  - {rule: base.arrival, text: Orange arrives at A11.}
  - {rule: base.arrival, text: Orange's light infantry arrives at A11.}
  - {rule: base.arrival, text: Orange's cavalry arrives at A11.}
  - {rule: base.arrival, text: Orange's artillery arrives at A11.}
- by: dice
  do: roll 4
  chained: true
  log: [{rule: base.command, text: 'Blücher is out of command (rolled 4, needed 2).'}]
- {by: prussian, do: move blucher K1, log: [{rule: base.move, text: Blücher marches to K1.}]}
- {by: prussian, do: move orange E9, log: [{rule: base.move, text: Orange marches to E9.}]}
- by: prussian
  do: end
  log:
  - {rule: base.turn, text: "10:00: French turn.", kind: heading}
  - {rule: base.arrival, text: Morand arrives at O5.}
  - {rule: base.arrival, text: Morand's light infantry arrives at O5.}
  - {rule: base.arrival, text: Morand's artillery arrives at O5.}
- {by: french, do: move morand J6, log: [{rule: base.move, text: Morand marches to J6.}]}
- by: french
  do: end
  log:
  - {rule: base.turn, text: "12:00: Prussian turn.", kind: heading}
  - {rule: base.arrival, text: Kuhnheim arrives at A11.}
  - {rule: base.arrival, text: Kuhnheim's cavalry arrives at A11.}
  - {rule: base.arrival, text: Kuhnheim's artillery arrives at A11.}
  - {rule: base.arrival, text: Kalckreuth arrives at A11.}
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.command, text: 'Blücher is far from a leader, but acts on initiative (rolled 1, needed 2).'}]
- {by: prussian, do: move kuhnheim F8, log: [{rule: base.move, text: Kuhnheim marches to F8.}]}
- {by: prussian, do: end, log: [{rule: base.turn, text: "12:00: French turn.", kind: heading}]}
- by: french
  do: end
  log:
  - {rule: base.turn, text: "14:00: Prussian turn.", kind: heading}
  - {rule: base.arrival, text: Arnim arrives at A11.}
  - {rule: base.arrival, text: Arnim's artillery arrives at A11.}
- by: dice
  do: roll 6
  chained: true
  log: [{rule: base.command, text: 'Blücher is out of command (rolled 6, needed 2).'}]
- {by: prussian, do: deploy kuhnheim 2, log: [{rule: line.deploy, text: 'Kuhnheim deploys into line, facing 2 o''clock.'}]}
- {by: prussian, do: extend kuhnheim G9, log: [{rule: line.extend, text: Kuhnheim extends its line to G9.}]}
- {by: prussian, do: move arnim E10, log: [{rule: base.move, text: Arnim marches to E10.}]}
- {by: prussian, do: end, log: [{rule: base.turn, text: "14:00: French turn.", kind: heading}]}
- {by: french, do: end, log: [{rule: base.turn, text: "16:00: Prussian turn.", kind: heading}]}
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.command, text: 'Blücher is far from a leader, but acts on initiative (rolled 1, needed 2).'}]
- {by: prussian, do: end, log: [{rule: base.turn, text: "16:00: French turn.", kind: heading}]}
- {by: french, do: end, log: [{rule: base.victory, text: 'The French army wins, by 7 points to 6.'}]}
position:
  units:
  - id: schmettau
    name: Schmettau
    side: prussian
    type: infantry
    corps: van
    division: schmettau
    strength: 8
    morale: 3
    at: F9
  - id: schmettau-light
    name: Schmettau's light infantry
    side: prussian
    type: light
    corps: van
    division: schmettau
    strength: 1
    morale: 3
    at: F9
  - id: schmettau-horse
    name: Schmettau's cavalry
    side: prussian
    type: cavalry
    corps: van
    division: schmettau
    strength: 1
    morale: 3
    at: F9
  - id: schmettau-guns
    name: Schmettau's artillery
    side: prussian
    type: artillery
    corps: van
    division: schmettau
    strength: 3
    morale: 3
    at: F9
  - id: blucher
    name: Blücher
    side: prussian
    type: cavalry
    corps: van
    division: blucher
    strength: 5
    morale: 3
    at: K1
    lost: 1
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
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 4, initiative: 2, at: F9}
  - id: orange
    name: Orange
    side: prussian
    type: infantry
    corps: orange
    division: orange
    strength: 8
    morale: 3
    at: E9
  - id: orange-light
    name: Orange's light infantry
    side: prussian
    type: light
    corps: orange
    division: orange
    strength: 1
    morale: 3
    at: E9
  - id: orange-horse
    name: Orange's cavalry
    side: prussian
    type: cavalry
    corps: orange
    division: orange
    strength: 2
    morale: 3
    at: E9
  - id: orange-guns
    name: Orange's artillery
    side: prussian
    type: artillery
    corps: orange
    division: orange
    strength: 3
    morale: 3
    at: E9
  - id: kuhnheim
    name: Kuhnheim
    side: prussian
    type: infantry
    corps: reserve
    division: kuhnheim
    strength: 7
    morale: 3
    at: [F8, G9]
    formation: line
    facing: 2
  - id: kuhnheim-horse
    name: Kuhnheim's cavalry
    side: prussian
    type: cavalry
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: F8
  - id: kuhnheim-guns
    name: Kuhnheim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: kuhnheim
    strength: 2
    morale: 3
    at: F8
  - id: arnim
    name: Arnim
    side: prussian
    type: infantry
    corps: reserve
    division: arnim
    strength: 7
    morale: 3
    at: E10
  - id: arnim-guns
    name: Arnim's artillery
    side: prussian
    type: artillery
    corps: reserve
    division: arnim
    strength: 2
    morale: 3
    at: E10
  - {id: kalckreuth, name: Kalckreuth, side: prussian, type: leader, corps: reserve, radius: 2, initiative: 1, at: F8}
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
    at: I6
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
  - {id: morand, name: Morand, side: french, type: infantry, corps: iii, division: morand, strength: 9, morale: 5, at: J6}
  - id: morand-light
    name: Morand's light infantry
    side: french
    type: light
    corps: iii
    division: morand
    strength: 1
    morale: 5
    at: J6
  - id: morand-guns
    name: Morand's artillery
    side: french
    type: artillery
    corps: iii
    division: morand
    strength: 2
    morale: 5
    at: J6
  state: {turn: 5, to-play: french, held: {prussian: [D10], french: [N5, I6]}, winner: french}
