record: 1
revision: 2
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Late Order
  briefing: |
    A lesson in written orders. The Allied foot has orders to defend where it stands, and the horse is in reserve, so neither may cross to the French half of the field. The village and the mill have to be taken in nine turns.

    Pick Orkney, choose Attack, and point at the village: the arrow, its boundaries and the chance of acceptance appear before you send. If the order is delayed, it is rolled for again each turn, or he can try his own initiative with another objective. Lumley is with his wing commander and in reserve, so his order is far surer. Try a move outside an order to see it refused, or tick a line to let it carry out its order by itself.
  minutes: 15
  rules: orders
  switches:
    declared-artillery: true
    free-facing: true
    long-shock: true
    retreat-rout: true
    alternating-turns: true
    arm-commanders: false
    fixed-lines: false
    own-rally: true
    written-orders: true
    platoon-fire: false
  settings:
    turn-cost: 1
    line-gap: 1
    musket-fire: [1, 0]
    gun-fire: [2, 1, 0, -1, -1, -2, -2, -2]
    rout-roll: 5
    rout-hexes: 3
    flight-hexes: 2
    rallies: 2
    rally-penalty: 3
    most-chits: 6
    fixed-lines.away: 2
    fixed-lines.attached: 4
    overall-range-needed: false
    initiative-uses-rating: false
    same-order-radius: 0
    written-orders.sure: 1
    written-orders.hopeless: 8
    written-orders.quiet: 4
    written-orders.depth: 6
    written-orders.notice: 2
    infantry.move: 3
    cavalry.move: 5
    dragoons.move: 5
    artillery.move: 2
    commander.move: 6
    clear.foot: 1
    clear.horse: 1
    clear.cover: 0
    clear.defense: 0
    hill.foot: 1
    hill.horse: 1
    hill.cover: 0
    hill.defense: 1
    village.foot: 1
    village.horse: 3
    village.cover: 1
    village.defense: 2
    woods.foot: 2
    woods.horse: 3
    woods.cover: 1
    woods.defense: 1
    swamp.foot: 2
    swamp.horse: 4
    swamp.cover: 0
    swamp.defense: 0
    stream.extra: 1
    stream.defense: 1
    bridge.extra: 0
    bridge.defense: 2
    flank.fire: 2
    flank.shock: 3
    disrupted.fire: -1
    disrupted.shock: -2
    reduced.fire: -1
    reduced.shock: -1
    led.shock: 1
    horse-on-steady-foot.shock: -2
    horse-on-broken-foot.shock: 2
    against-guns.shock: 3
    drawn.check: 1
    beaten.check: 3
    crushed.check: 6
    run-through.check: 1
    relief.check: -1
    in-reserve.order: -2
    under-way.order: 1
    with-wing.order: -2
    to-attack.order: 1
    quiet-defence.order: -1
  house-rules:
  - name: platoon-fire
    title: Platoon fire
    text: Allied foot adds 1 to its fire, and an order that is delayed may be sent again.
    default: false
    without: [written-orders.no-resend]
    clauses:
    - {in: fire, when: {side: [allied], attacker: [infantry]}, add: 1}
  sides: [allied, french]
  attacker: allied
  turns: 9
  first: allied
  points: {allied: 0, french: 0}
  zone: {allied: 6, french: 6}
  breaks-at: {allied: 60, french: 60}
  objectives: [{at: F4, points: 2}, {at: J3, points: 1}]
  map:
    columns: 13
    rows: 12
    terrain: {hill: [J3], village: [F4], woods: [A2, B2, A3, M7, M8]}
    places: {J3: the mill, F4: the village}
  units:
  - {id: marlborough, name: Marlborough, side: allied, type: overall-commander, at: G12, initiative: 3, range: 10}
  - {id: churchill, name: Churchill, side: allied, type: wing-commander, at: J10, initiative: 2, range: 7}
  - id: orkney
    name: Orkney
    side: allied
    type: line-commander
    at: F8
    initiative: 2
    range: 4
    wing: churchill
    arm: foot
    order: {kind: defend, at: F8, width: 3}
  - {id: orkney-1, name: Orkney 1, side: allied, type: infantry, at: D8, facing: 12, morale: 7, line: orkney}
  - {id: orkney-2, name: Orkney 2, side: allied, type: infantry, at: E8, facing: 12, morale: 7, line: orkney}
  - {id: orkney-3, name: Orkney 3, side: allied, type: infantry, at: F8, facing: 12, morale: 7, line: orkney}
  - {id: orkney-4, name: Orkney 4, side: allied, type: infantry, at: G8, facing: 12, morale: 7, line: orkney}
  - {id: orkney-5, name: Orkney 5, side: allied, type: infantry, at: F9, facing: 12, morale: 7, line: orkney}
  - {id: orkney-guns, name: Orkney battery, side: allied, type: artillery, at: H8, facing: 12, morale: 5, line: orkney}
  - id: lumley
    name: Lumley
    side: allied
    type: line-commander
    at: J10
    initiative: 2
    range: 4
    wing: churchill
    arm: horse
    order: {kind: reserve, from: J10}
  - {id: lumley-1, name: Lumley 1, side: allied, type: cavalry, at: I10, facing: 12, morale: 7, line: lumley}
  - {id: lumley-2, name: Lumley 2, side: allied, type: cavalry, at: J10, facing: 12, morale: 7, line: lumley}
  - {id: lumley-3, name: Lumley 3, side: allied, type: cavalry, at: K10, facing: 12, morale: 7, line: lumley}
  - {id: villeroi, name: Villeroi, side: french, type: overall-commander, at: G1, initiative: 1, range: 10}
  - {id: gassion, name: Gassion, side: french, type: wing-commander, at: H2, initiative: 1, range: 7}
  - id: la-guiche
    name: La Guiche
    side: french
    type: line-commander
    at: F4
    initiative: 1
    range: 4
    wing: gassion
    arm: foot
    order: {kind: defend, at: F4, width: 3}
  - {id: la-guiche-1, name: La Guiche 1, side: french, type: infantry, at: F4, facing: 6, morale: 5, line: la-guiche}
  - {id: la-guiche-2, name: La Guiche 2, side: french, type: infantry, at: E4, facing: 6, morale: 5, line: la-guiche}
  - {id: la-guiche-3, name: La Guiche 3, side: french, type: infantry, at: G4, facing: 6, morale: 5, line: la-guiche}
  - id: egmont
    name: Egmont
    side: french
    type: line-commander
    at: J3
    initiative: 1
    range: 4
    wing: gassion
    arm: horse
    order: {kind: defend, at: J3, width: 3}
  - {id: egmont-1, name: Egmont 1, side: french, type: cavalry, at: J3, facing: 6, morale: 5, line: egmont}
  - {id: egmont-2, name: Egmont 2, side: french, type: cavalry, at: K3, facing: 6, morale: 5, line: egmont}
  state: {turn: 1, pending: [{step: orders, side: allied}]}
  lesson:
  - say: A line does only what its order allows, and Orkney's is to defend. Pick Orkney's name beside the map, then the village at F4, and send the order to attack. The button shows the chance that he accepts it, and the red corridor where he may then go.
    until: written-orders.needed
  - say: An order that is delayed is rolled for again each turn. Now order Lumley to attack the mill at J3. A gold outline is a commander's range, inside which orders go better.
    until: written-orders.needed
  - say: 'Once the orders are ended, guns come first. Aim your battery: pick a marked enemy, or tap it twice, and press Fire the guns. Then the lines act: drag Orkney toward the village to march his whole line, or press Carry out the order.'
    until: base.move
  - say: Foot fires up to two hexes, and any brigade that has not moved can shock an enemy up to two hexes ahead. A failed morale check disrupts a unit, then reduces it, then routs it. End the turn when you are done.
    until: base.turn
  - say: Tick a line beside the map, and it carries out its order by itself every turn, so that you only write orders. Take the village and the mill by turn 9.
steps:
- by: allied
  do: order orkney attack F4
  secrecy: 6
  log:
  - {rule: written-orders.needed, text: Orkney is sent an order to attack the village (F4)., secrecy: 6}
  - {rule: written-orders.modifiers, text: the new order is an attack, kind: modifier, value: 1, secrecy: 6}
  - {rule: written-orders.modifiers, text: 'Orkney is defending, far from the enemy', kind: modifier, value: -1, secrecy: 6}
  - {rule: written-orders.accept, text: 'Orkney needs to roll his rating of 5 or less, with +0 on the die.', secrecy: 6}
- by: dice
  do: roll 4
  chained: true
  secrecy: 6
  log:
  - {rule: written-orders.accept, text: The die shows 4., kind: roll, face: "4", secrecy: 6}
  - {rule: written-orders.attack, text: Orkney will now attack the village (F4)., secrecy: 6}
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns la-guiche-2
  log: [{rule: declared-artillery.declare, text: Orkney battery names La Guiche 2 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at La Guiche 2.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'La Guiche 2 stands firm, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: move orkney-1 E6, log: [{rule: base.move, text: Orkney 1 moves to E6.}]}
- {by: allied, do: fire orkney-1 la-guiche-2, log: [{rule: base.fire, text: Orkney 1 fires at La Guiche 2.}]}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.check, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.check, text: 'La Guiche 2 stands firm, with +0 against morale 5.'}
position:
  units:
  - id: marlborough
    name: Marlborough
    side: allied
    type: overall-commander
    at: G12
    initiative: 3
    range: 10
    turn: {marks: [active, activated], left: 6}
  - id: churchill
    name: Churchill
    side: allied
    type: wing-commander
    at: J10
    initiative: 2
    range: 7
    turn: {marks: [active, activated], left: 6}
  - id: orkney
    name: Orkney
    side: allied
    type: line-commander
    at: F8
    initiative: 2
    range: 4
    wing: churchill
    arm: foot
    order: {kind: attack, at: F4, from: F8}
    turn: {marks: [active, activated], left: 6, orders: [sent, accepted]}
  - id: orkney-1
    name: Orkney 1
    side: allied
    type: infantry
    at: E6
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [active, moved, fired, activated], left: 1}
  - id: orkney-2
    name: Orkney 2
    side: allied
    type: infantry
    at: E8
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [active, activated], left: 3}
  - id: orkney-3
    name: Orkney 3
    side: allied
    type: infantry
    at: F8
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [active, activated], left: 3}
  - id: orkney-4
    name: Orkney 4
    side: allied
    type: infantry
    at: G8
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [active, activated], left: 3}
  - id: orkney-5
    name: Orkney 5
    side: allied
    type: infantry
    at: F9
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [active, activated], left: 3}
  - id: orkney-guns
    name: Orkney battery
    side: allied
    type: artillery
    at: H8
    facing: 12
    morale: 5
    line: orkney
    turn: {marks: [active, fired, finished, activated], left: 2}
  - id: lumley
    name: Lumley
    side: allied
    type: line-commander
    at: J10
    initiative: 2
    range: 4
    wing: churchill
    arm: horse
    order: {kind: reserve, from: J10}
    turn: {marks: [active, activated], left: 6}
  - id: lumley-1
    name: Lumley 1
    side: allied
    type: cavalry
    at: I10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [active, activated], left: 5}
  - id: lumley-2
    name: Lumley 2
    side: allied
    type: cavalry
    at: J10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [active, activated], left: 5}
  - id: lumley-3
    name: Lumley 3
    side: allied
    type: cavalry
    at: K10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [active, activated], left: 5}
  - {id: villeroi, name: Villeroi, side: french, type: overall-commander, at: G1, initiative: 1, range: 10}
  - {id: gassion, name: Gassion, side: french, type: wing-commander, at: H2, initiative: 1, range: 7}
  - id: la-guiche
    name: La Guiche
    side: french
    type: line-commander
    at: F4
    initiative: 1
    range: 4
    wing: gassion
    arm: foot
    order: {kind: defend, at: F4, width: 3}
  - {id: la-guiche-1, name: La Guiche 1, side: french, type: infantry, at: F4, facing: 6, morale: 5, line: la-guiche}
  - {id: la-guiche-2, name: La Guiche 2, side: french, type: infantry, at: E4, facing: 6, morale: 5, line: la-guiche}
  - {id: la-guiche-3, name: La Guiche 3, side: french, type: infantry, at: G4, facing: 6, morale: 5, line: la-guiche}
  - id: egmont
    name: Egmont
    side: french
    type: line-commander
    at: J3
    initiative: 1
    range: 4
    wing: gassion
    arm: horse
    order: {kind: defend, at: J3, width: 3}
  - {id: egmont-1, name: Egmont 1, side: french, type: cavalry, at: J3, facing: 6, morale: 5, line: egmont}
  - {id: egmont-2, name: Egmont 2, side: french, type: cavalry, at: K3, facing: 6, morale: 5, line: egmont}
  state: {turn: 1, pending: [{step: act, side: allied}], held: {allied: [E6]}}
