record: 1
revision: 3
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
    attack-compels: true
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
  - say: 'Once the orders are ended, guns come first. Aim your battery: pick a marked enemy, or tap it twice, and press Fire the guns. Then the lines act: drag Orkney toward the village to march his whole line, or press Carry out the order. An attack goes forward by itself until the enemy is in reach.'
    until: base.move
  - say: Foot fires up to two hexes, and any brigade that has not moved can shock an enemy up to two hexes ahead. A failed morale check disrupts a unit, and another reduces or routs it. End the turn when you are done.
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
- {by: allied, do: hold orkney-1}
- {by: allied, do: move orkney-2 F6, log: [{rule: base.move, text: Orkney 2 moves to F6.}]}
- {by: allied, do: fire orkney-2 la-guiche-2, log: [{rule: base.fire, text: Orkney 2 fires at La Guiche 2.}]}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.check, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.check, text: 'La Guiche 2 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-2}
- {by: allied, do: move orkney-3 G6, log: [{rule: base.move, text: Orkney 3 moves to G6.}]}
- {by: allied, do: fire orkney-3 la-guiche-3, log: [{rule: base.fire, text: Orkney 3 fires at La Guiche 3.}]}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'La Guiche 3 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-3}
- {by: allied, do: move orkney-4 H6, log: [{rule: base.move, text: Orkney 4 moves to H6.}]}
- {by: allied, do: fire orkney-4 la-guiche-3, log: [{rule: base.fire, text: Orkney 4 fires at La Guiche 3.}]}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'La Guiche 3 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-4}
- {by: allied, do: move orkney-5 D6, log: [{rule: base.move, text: Orkney 5 moves to D6.}]}
- {by: allied, do: fire orkney-5 la-guiche-2, log: [{rule: base.fire, text: Orkney 5 fires at La Guiche 2.}]}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.check, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.check, text: 'La Guiche 2 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: move marlborough J10, log: [{rule: base.commanders, text: Marlborough moves to J10.}]}
- {by: allied, do: hold churchill}
- by: allied
  do: end
  log:
  - {rule: base.commanders, text: 'Orkney keeps up with his line, at F6.'}
  - {rule: alternating-turns.turn, text: All the French lines act.}
- {by: french, do: fire la-guiche-1 orkney-1, log: [{rule: base.fire, text: La Guiche 1 fires at Orkney 1.}]}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'Orkney 1 stands firm, with +0 against morale 7.'}
- {by: french, do: hold la-guiche-1}
- {by: french, do: fire la-guiche-2 orkney-1, log: [{rule: base.fire, text: La Guiche 2 fires at Orkney 1.}]}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'Orkney 1 stands firm, with +0 against morale 7.'}
- {by: french, do: hold la-guiche-2}
- {by: french, do: fire la-guiche-3 orkney-2, log: [{rule: base.fire, text: La Guiche 3 fires at Orkney 2.}]}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'Orkney 2 stands firm, with +0 against morale 7.'}
- {by: french, do: hold la-guiche-3}
- {by: french, do: hold egmont-1}
- {by: french, do: hold egmont-2}
- {by: french, do: move villeroi F4, log: [{rule: base.commanders, text: Villeroi moves to the village (F4).}]}
- {by: french, do: hold gassion}
- {by: french, do: end, log: [{rule: base.turn, text: Turn 2, kind: heading}]}
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'Egmont 1 is disrupted, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: fire orkney-1 la-guiche-2, log: [{rule: base.fire, text: Orkney 1 fires at La Guiche 2.}]}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'La Guiche 2 is disrupted, with +0 against morale 5.'}
- by: allied
  do: shock orkney-1 la-guiche-2
  log:
  - {rule: base.shock, text: Orkney 1 shocks La Guiche 2.}
  - {rule: base.shock, text: morale 7 against 5, kind: modifier, value: 2}
  - {rule: base.shock, text: La Guiche 2 is disrupted, kind: modifier, value: 2}
  - {rule: base.shock, text: Orkney 1 has its commander at hand, kind: modifier, value: 1}
  - {rule: base.shock, text: La Guiche 2 has its commander at hand, kind: modifier, value: -1}
  - {rule: base.defensive-fire, text: 'La Guiche 2 fires first, at +0.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'Orkney 1 stands firm, with +0 against morale 7.'}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.shock, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.shock, text: 'With +4, neither gives way.'}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'Orkney 1 is disrupted, with +1 against morale 7.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'La Guiche 2 fails again, with +1 against morale 5.'}
- by: dice
  do: roll 0
  chained: true
  log: [{rule: base.second, text: The die shows 0., kind: roll, face: "0"}, {rule: base.second, text: La Guiche 2 is reduced.}]
- {by: allied, do: fire orkney-2 la-guiche-3, log: [{rule: base.fire, text: Orkney 2 fires at La Guiche 3.}]}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'La Guiche 3 is disrupted, with +0 against morale 5.'}
- by: allied
  do: shock orkney-2 la-guiche-3
  log:
  - {rule: base.shock, text: Orkney 2 shocks La Guiche 3.}
  - {rule: base.shock, text: morale 7 against 5, kind: modifier, value: 2}
  - {rule: base.shock, text: La Guiche 3 is disrupted, kind: modifier, value: 2}
  - {rule: base.shock, text: Orkney 2 has its commander at hand, kind: modifier, value: 1}
  - {rule: base.shock, text: La Guiche 3 has its commander at hand, kind: modifier, value: -1}
  - {rule: base.defensive-fire, text: 'La Guiche 3 fires first, at +0.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'Orkney 2 stands firm, with +0 against morale 7.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.shock, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.shock, text: 'With +4, La Guiche 3 is beaten.'}
  - {rule: base.retreat, text: La Guiche 3 goes back to G3.}
  - {rule: base.shock, text: Orkney 2 advances to G4.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.check, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.check, text: 'La Guiche 3 stands firm, with +3 against morale 5.'}
- by: allied
  do: fire orkney-3 la-guiche-1
  log:
  - {rule: base.fire, text: Orkney 3 fires at La Guiche 1.}
  - {rule: base.fire, text: La Guiche 1 is in a village, kind: modifier, value: -1}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.check, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.check, text: 'La Guiche 1 stands firm, with −1 against morale 5.'}
- by: allied
  do: shock orkney-3 la-guiche-1
  log:
  - {rule: base.shock, text: Orkney 3 shocks La Guiche 1.}
  - {rule: base.shock, text: morale 7 against 5, kind: modifier, value: 2}
  - {rule: base.shock, text: Orkney 3 has its commander at hand, kind: modifier, value: 1}
  - {rule: base.shock, text: La Guiche 1 has its commander at hand, kind: modifier, value: -1}
  - {rule: base.ground, text: the defender holds a village, kind: modifier, value: -2}
  - {rule: base.defensive-fire, text: 'La Guiche 1 fires first, at +1.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'Orkney 3 stands firm, with +1 against morale 7.'}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.shock, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.shock, text: 'With +0, La Guiche 1 is beaten.'}
  - {rule: base.retreat, text: La Guiche 1 goes back to F3.}
  - {rule: base.shock, text: Orkney 3 advances to the village (F4).}
  - {rule: base.victory, text: Orkney 3 takes the village (F4).}
  - {rule: base.commanders, text: Villeroi escapes to La Guiche 1.}
  - {rule: base.commanders, text: La Guiche escapes to La Guiche 1.}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'La Guiche 1 is disrupted, with +3 against morale 5.'}
- {by: allied, do: move orkney-4 H5, log: [{rule: base.move, text: Orkney 4 moves to H5.}]}
- {by: allied, do: hold orkney-4}
- {by: allied, do: fire orkney-5 la-guiche-2, log: [{rule: base.fire, text: Orkney 5 fires at La Guiche 2.}]}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.check, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.check, text: 'La Guiche 2 fails again, with +0 against morale 5.'}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.second, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.second, text: La Guiche 2 routs.}
  - {rule: base.retreat, text: La Guiche 2 runs to E1.}
- {by: allied, do: hold orkney-5}
- {by: allied, do: move orkney F4, log: [{rule: base.commanders, text: Orkney moves to the village (F4).}]}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: move churchill H5, log: [{rule: base.commanders, text: Churchill moves to H5.}]}
- by: allied
  do: end
  log:
  - {rule: written-orders.attack, text: 'Orkney has taken the village (F4), and will now defend it.', secrecy: 6}
  - {rule: alternating-turns.turn, text: All the French lines act.}
- by: french
  do: rally la-guiche la-guiche-2
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 2, and needs 3 or less.'}]
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.rally, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.rally, text: 'La Guiche 2 rallies, and is now disrupted.'}
- {by: french, do: move la-guiche-1 G1, log: [{rule: base.move, text: La Guiche 1 moves to G1.}]}
- {by: french, do: hold la-guiche-1}
- {by: french, do: move la-guiche-3 H1, log: [{rule: base.move, text: La Guiche 3 moves to H1.}]}
- {by: french, do: hold la-guiche-3}
- {by: french, do: face egmont-2 8, log: [{rule: free-facing.turn, text: Egmont 2 turns to face 8 o'clock.}]}
- {by: french, do: hold egmont-2}
- by: french
  do: rally egmont egmont-1
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 1, and needs 3 or less.'}]
- by: dice
  do: roll 2
  chained: true
  log: [{rule: base.rally, text: The die shows 2., kind: roll, face: "2"}, {rule: base.rally, text: Egmont 1 reorganizes.}]
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- by: french
  do: end
  log:
  - {rule: base.commanders, text: 'La Guiche keeps up with his line, at G1.'}
  - {rule: base.turn, text: Turn 3, kind: heading}
- {by: allied, do: end}
- by: french
  do: order la-guiche attack F4
  secrecy: 5
  log:
  - {rule: written-orders.needed, text: La Guiche is sent an order to attack the village (F4)., secrecy: 5}
  - {rule: written-orders.modifiers, text: the new order is an attack, kind: modifier, value: 1, secrecy: 5}
  - {rule: written-orders.accept, text: 'La Guiche needs to roll his rating of 2 or less, with +1 on the die.', secrecy: 5}
- by: dice
  do: roll 1
  chained: true
  secrecy: 5
  log:
  - {rule: written-orders.accept, text: The die shows 1., kind: roll, face: "1", secrecy: 5}
  - {rule: written-orders.attack, text: La Guiche will now attack the village (F4)., secrecy: 5}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.check, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.check, text: 'Egmont 1 is disrupted, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: hold orkney-2}
- {by: allied, do: hold orkney-3}
- {by: allied, do: hold orkney-4}
- {by: allied, do: move orkney-5 G5, log: [{rule: base.move, text: Orkney 5 moves to G5.}]}
- {by: allied, do: hold orkney-5}
- by: allied
  do: rally orkney orkney-1
  log: [{rule: own-rally.own, text: 'Orkney tries to steady Orkney 1, and needs 6 or less.'}]
- by: dice
  do: roll 4
  chained: true
  log: [{rule: base.rally, text: The die shows 4., kind: roll, face: "4"}, {rule: base.rally, text: Orkney 1 reorganizes.}]
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- by: allied
  do: end
  log:
  - {rule: base.commanders, text: 'Orkney keeps up with his line, at G5.'}
  - {rule: alternating-turns.turn, text: All the French lines act.}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.rally, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-2
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 2, and needs 3 or less.'}]
- by: dice
  do: roll 2
  chained: true
  log: [{rule: base.rally, text: The die shows 2., kind: roll, face: "2"}, {rule: base.rally, text: La Guiche 2 reorganizes.}]
- {by: french, do: hold la-guiche-3}
- {by: french, do: hold egmont-2}
- by: french
  do: rally egmont egmont-1
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 1, and needs 3 or less.'}]
- by: dice
  do: roll 0
  chained: true
  log: [{rule: base.rally, text: The die shows 0., kind: roll, face: "0"}, {rule: base.rally, text: Egmont 1 reorganizes.}]
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- {by: french, do: end, log: [{rule: base.turn, text: Turn 4, kind: heading}]}
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'Egmont 1 stands firm, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: hold orkney-2}
- {by: allied, do: hold orkney-3}
- {by: allied, do: move orkney-1 H6, log: [{rule: base.move, text: Orkney 1 moves to H6.}]}
- {by: allied, do: hold orkney-1}
- {by: allied, do: hold orkney-4}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: move churchill J10, log: [{rule: base.commanders, text: Churchill moves to J10.}]}
- {by: allied, do: end, log: [{rule: alternating-turns.turn, text: All the French lines act.}]}
- by: french
  do: move la-guiche-2 D4
  log:
  - {rule: base.move, text: La Guiche 2 moves to D4.}
  - {rule: free-facing.turn, text: La Guiche 2 turns to face 4 o'clock.}
- by: french
  do: fire la-guiche-2 orkney-3
  log:
  - {rule: base.fire, text: La Guiche 2 fires at Orkney 3.}
  - {rule: base.fire, text: from flank or rear, kind: modifier, value: 2}
  - {rule: base.fire, text: La Guiche 2 is reduced, kind: modifier, value: -1}
  - {rule: base.fire, text: Orkney 3 is in a village, kind: modifier, value: -1}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.check, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.check, text: 'Orkney 3 is disrupted, with +0 against morale 7.'}
- {by: french, do: hold la-guiche-2}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.rally, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-3
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 3, and needs 3 or less.'}]
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.rally, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.rally, text: La Guiche 3 does not heed him.}
- {by: french, do: hold egmont-1}
- {by: french, do: hold egmont-2}
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- {by: french, do: end, log: [{rule: base.turn, text: Turn 5, kind: heading}]}
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.check, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.check, text: 'Egmont 1 is disrupted, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: hold orkney-2}
- {by: allied, do: hold orkney-4}
- {by: allied, do: face orkney-5 10, log: [{rule: free-facing.turn, text: Orkney 5 turns to face 10 o'clock.}]}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold orkney-1}
- by: allied
  do: rally orkney orkney-3
  log: [{rule: own-rally.own, text: 'Orkney tries to steady Orkney 3, and needs 6 or less.'}]
- by: dice
  do: roll 1
  chained: true
  log: [{rule: base.rally, text: The die shows 1., kind: roll, face: "1"}, {rule: base.rally, text: Orkney 3 reorganizes.}]
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- {by: allied, do: end, log: [{rule: alternating-turns.turn, text: All the French lines act.}]}
- {by: french, do: hold la-guiche-2}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.rally, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-3
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 3, and needs 3 or less.'}]
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.rally, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.rally, text: La Guiche 3 does not heed him.}
- {by: french, do: hold egmont-2}
- by: french
  do: rally egmont egmont-1
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 1, and needs 3 or less.'}]
- by: dice
  do: roll 3
  chained: true
  log: [{rule: base.rally, text: The die shows 3., kind: roll, face: "3"}, {rule: base.rally, text: Egmont 1 reorganizes.}]
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- {by: french, do: end, log: [{rule: base.turn, text: Turn 6, kind: heading}]}
- {by: allied, do: end}
- by: french
  do: order egmont attack F4
  secrecy: 5
  log:
  - {rule: written-orders.needed, text: Egmont is sent an order to attack the village (F4)., secrecy: 5}
  - {rule: written-orders.modifiers, text: the new order is an attack, kind: modifier, value: 1, secrecy: 5}
  - {rule: written-orders.accept, text: 'Egmont needs to roll his rating of 2 or less, with +1 on the die.', secrecy: 5}
- by: dice
  do: roll 1
  chained: true
  secrecy: 5
  log:
  - {rule: written-orders.accept, text: The die shows 1., kind: roll, face: "1", secrecy: 5}
  - {rule: written-orders.attack, text: Egmont will now attack the village (F4)., secrecy: 5}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'Egmont 1 is disrupted, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: hold orkney-2}
- {by: allied, do: face orkney-3 10, log: [{rule: free-facing.turn, text: Orkney 3 turns to face 10 o'clock.}]}
- {by: allied, do: fire orkney-3 la-guiche-2, log: [{rule: base.fire, text: Orkney 3 fires at La Guiche 2.}]}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.check, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.check, text: 'La Guiche 2 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-3}
- {by: allied, do: hold orkney-4}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold orkney-1}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- {by: allied, do: end, log: [{rule: alternating-turns.turn, text: All the French lines act.}]}
- {by: french, do: move la-guiche-2 E3, log: [{rule: base.move, text: La Guiche 2 moves to E3.}]}
- {by: french, do: hold la-guiche-2}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.rally, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-3
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 3, and needs 3 or less.'}]
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.rally, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.rally, text: La Guiche 3 does not heed him.}
- {by: french, do: move egmont-2 G2, log: [{rule: base.move, text: Egmont 2 moves to G2.}]}
- {by: french, do: hold egmont-2}
- by: french
  do: rally egmont egmont-1
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 1, and needs 3 or less.'}]
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.rally, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.rally, text: Egmont 1 does not heed him.}
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- {by: french, do: end, log: [{rule: base.turn, text: Turn 7, kind: heading}]}
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-1
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 1 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 1.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.check, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.check, text: 'Egmont 1 fails again, with −1 against morale 5.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.second, text: The die shows 6., kind: roll, face: "6"}
  - {rule: declared-artillery.reduce-first, text: 'Egmont 1 will rout, once all the guns have fired.'}
  - {rule: base.second, text: Egmont 1 routs.}
  - {rule: base.retreat, text: Egmont 1 runs off the field.}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: fire orkney-2 egmont-2, log: [{rule: base.fire, text: Orkney 2 fires at Egmont 2.}]}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.check, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.check, text: 'Egmont 2 is disrupted, with +0 against morale 5.'}
- {by: allied, do: hold orkney-2}
- {by: allied, do: fire orkney-3 la-guiche-2, log: [{rule: base.fire, text: Orkney 3 fires at La Guiche 2.}]}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.check, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.check, text: 'La Guiche 2 is disrupted, with +0 against morale 5.'}
- {by: allied, do: hold orkney-3}
- {by: allied, do: hold orkney-4}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold orkney-1}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- {by: allied, do: end, log: [{rule: alternating-turns.turn, text: All the French lines act.}]}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.rally, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-2
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 2, and needs 3 or less.'}]
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.rally, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.rally, text: La Guiche 2 does not heed him.}
- {by: french, do: move la-guiche-3 J3, log: [{rule: base.move, text: La Guiche 3 moves to the mill (J3).}]}
- {by: french, do: hold la-guiche-3}
- by: french
  do: rally egmont egmont-2
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 2, and needs 3 or less.'}]
- by: dice
  do: roll 3
  chained: true
  log: [{rule: base.rally, text: The die shows 3., kind: roll, face: "3"}, {rule: base.rally, text: Egmont 2 reorganizes.}]
- {by: french, do: hold villeroi}
- {by: french, do: hold gassion}
- by: french
  do: end
  log: [{rule: base.commanders, text: 'Egmont keeps up with his line, at G2.'}, {rule: base.turn, text: Turn 8, kind: heading}]
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns la-guiche-3
  log: [{rule: declared-artillery.declare, text: Orkney battery names La Guiche 3 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at La Guiche 3.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.check, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.check, text: 'La Guiche 3 stands firm, with −1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: fire orkney-2 egmont-2, log: [{rule: base.fire, text: Orkney 2 fires at Egmont 2.}]}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.check, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.check, text: 'Egmont 2 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-2}
- {by: allied, do: fire orkney-3 la-guiche-2, log: [{rule: base.fire, text: Orkney 3 fires at La Guiche 2.}]}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.check, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.check, text: 'La Guiche 2 fails again, with +0 against morale 5.'}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.second, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.second, text: La Guiche 2 routs.}
  - {rule: base.retreat, text: La Guiche 2 runs off the field.}
- {by: allied, do: face orkney-3 12, log: [{rule: free-facing.turn, text: Orkney 3 turns to face 12 o'clock.}]}
- {by: allied, do: hold orkney-3}
- {by: allied, do: hold orkney-4}
- {by: allied, do: face orkney-5 12, log: [{rule: free-facing.turn, text: Orkney 5 turns to face 12 o'clock.}]}
- {by: allied, do: hold orkney-5}
- {by: allied, do: hold orkney-1}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- {by: allied, do: end, log: [{rule: alternating-turns.turn, text: All the French lines act.}]}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.rally, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally la-guiche la-guiche-3
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 3, and needs 3 or less.'}]
- by: dice
  do: roll 3
  chained: true
  log: [{rule: base.rally, text: The die shows 3., kind: roll, face: "3"}, {rule: base.rally, text: La Guiche 3 reorganizes.}]
- by: french
  do: move egmont-2 E5
  log: [{rule: base.move, text: Egmont 2 moves to E5.}, {rule: free-facing.turn, text: Egmont 2 turns to face 2 o'clock.}]
- {by: french, do: hold egmont-2}
- {by: french, do: move villeroi G1, log: [{rule: base.commanders, text: Villeroi moves to G1.}]}
- {by: french, do: hold gassion}
- by: french
  do: end
  log: [{rule: base.commanders, text: 'Egmont keeps up with his line, at E5.'}, {rule: base.turn, text: Turn 9, kind: heading}]
- {by: allied, do: end}
- {by: french, do: end}
- by: allied
  do: bombard orkney-guns egmont-2
  log: [{rule: declared-artillery.declare, text: Orkney battery names Egmont 2 as its target.}]
- by: allied
  do: end
  log:
  - {rule: base.guns, text: Orkney battery fires at Egmont 2.}
  - {rule: base.guns, text: at 5 hexes, kind: modifier, value: -1}
  - {rule: base.fire, text: from flank or rear, kind: modifier, value: 2}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.check, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.check, text: 'Egmont 2 stands firm, with +1 against morale 5.'}
  - {rule: alternating-turns.turn, text: All the Allied lines act.}
- {by: allied, do: hold orkney-guns}
- {by: allied, do: hold orkney-2}
- {by: allied, do: face orkney-3 8, log: [{rule: free-facing.turn, text: Orkney 3 turns to face 8 o'clock.}]}
- {by: allied, do: fire orkney-3 egmont-2, log: [{rule: base.fire, text: Orkney 3 fires at Egmont 2.}]}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.check, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.check, text: 'Egmont 2 stands firm, with +0 against morale 5.'}
- {by: allied, do: hold orkney-3}
- {by: allied, do: hold orkney-4}
- {by: allied, do: face orkney-5 10, log: [{rule: free-facing.turn, text: Orkney 5 turns to face 10 o'clock.}]}
- {by: allied, do: fire orkney-5 egmont-2, log: [{rule: base.fire, text: Orkney 5 fires at Egmont 2.}]}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.check, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.check, text: 'Egmont 2 stands firm, with +0 against morale 5.'}
- by: allied
  do: shock orkney-5 egmont-2
  log:
  - {rule: base.shock, text: Orkney 5 shocks Egmont 2.}
  - {rule: base.shock, text: morale 7 against 5, kind: modifier, value: 2}
  - {rule: base.shock, text: Orkney 5 has its commander at hand, kind: modifier, value: 1}
  - {rule: base.shock, text: Egmont 2 has its commander at hand, kind: modifier, value: -1}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.shock, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.shock, text: 'With +2, Egmont 2 is beaten.'}
  - {rule: base.retreat, text: Egmont 2 goes back to D4.}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.check, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.check, text: 'Egmont 2 is disrupted, with +3 against morale 5.'}
- {by: allied, do: hold orkney-1}
- {by: allied, do: hold lumley-1}
- {by: allied, do: hold lumley-2}
- {by: allied, do: hold lumley-3}
- {by: allied, do: hold marlborough}
- {by: allied, do: hold churchill}
- by: allied
  do: end
  log:
  - {rule: base.commanders, text: 'Orkney keeps up with his line, at H5.'}
  - {rule: alternating-turns.turn, text: All the French lines act.}
- {by: french, do: move la-guiche-3 I4, log: [{rule: base.move, text: La Guiche 3 moves to I4.}]}
- {by: french, do: hold la-guiche-3}
- by: french
  do: rally la-guiche la-guiche-1
  log: [{rule: own-rally.own, text: 'La Guiche tries to steady La Guiche 1, and needs 3 or less.'}]
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.rally, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.rally, text: La Guiche 1 does not heed him.}
- by: french
  do: rally egmont egmont-2
  log: [{rule: own-rally.own, text: 'Egmont tries to steady Egmont 2, and needs 3 or less.'}]
- by: dice
  do: roll 2
  chained: true
  log: [{rule: base.rally, text: The die shows 2., kind: roll, face: "2"}, {rule: base.rally, text: Egmont 2 reorganizes.}]
- {by: french, do: hold villeroi}
- {by: french, do: move gassion G1, log: [{rule: base.commanders, text: Gassion moves to G1.}]}
- by: french
  do: end
  log:
  - {rule: base.commanders, text: 'Egmont keeps up with his line, at D4.'}
  - {rule: base.victory, text: 'The Allied army wins, by 2 points to 1.'}
position:
  units:
  - id: marlborough
    name: Marlborough
    side: allied
    type: overall-commander
    at: J10
    initiative: 3
    range: 10
    turn: {marks: [finished, activated]}
  - id: churchill
    name: Churchill
    side: allied
    type: wing-commander
    at: J10
    initiative: 2
    range: 7
    turn: {marks: [finished, activated]}
  - id: orkney
    name: Orkney
    side: allied
    type: line-commander
    at: H5
    initiative: 2
    range: 4
    wing: churchill
    arm: foot
    order: {kind: defend, at: F4}
    turn: {marks: [activated]}
  - id: orkney-1
    name: Orkney 1
    side: allied
    type: infantry
    at: H6
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [finished, activated]}
  - id: orkney-2
    name: Orkney 2
    side: allied
    type: infantry
    at: G4
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [finished, activated]}
  - id: orkney-3
    name: Orkney 3
    side: allied
    type: infantry
    at: F4
    facing: 8
    morale: 7
    line: orkney
    turn: {marks: [fired, finished, activated]}
  - id: orkney-4
    name: Orkney 4
    side: allied
    type: infantry
    at: H5
    facing: 12
    morale: 7
    line: orkney
    turn: {marks: [finished, activated]}
  - id: orkney-5
    name: Orkney 5
    side: allied
    type: infantry
    at: F5
    facing: 10
    morale: 7
    line: orkney
    turn: {marks: [fired, finished, activated]}
  - id: orkney-guns
    name: Orkney battery
    side: allied
    type: artillery
    at: H8
    facing: 12
    morale: 5
    line: orkney
    turn: {marks: [fired, finished, activated]}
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
    turn: {marks: [activated]}
  - id: lumley-1
    name: Lumley 1
    side: allied
    type: cavalry
    at: I10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [finished, activated]}
  - id: lumley-2
    name: Lumley 2
    side: allied
    type: cavalry
    at: J10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [finished, activated]}
  - id: lumley-3
    name: Lumley 3
    side: allied
    type: cavalry
    at: K10
    facing: 12
    morale: 7
    line: lumley
    turn: {marks: [finished, activated]}
  - id: villeroi
    name: Villeroi
    side: french
    type: overall-commander
    at: G1
    initiative: 1
    range: 10
    turn: {marks: [finished, activated]}
  - id: gassion
    name: Gassion
    side: french
    type: wing-commander
    at: G1
    initiative: 1
    range: 7
    turn: {marks: [moved, activated]}
  - id: la-guiche
    name: La Guiche
    side: french
    type: line-commander
    at: G1
    initiative: 1
    range: 4
    wing: gassion
    arm: foot
    order: {kind: attack, at: F4, from: G1}
    turn: {marks: [activated], rallies: 1}
  - id: la-guiche-1
    name: La Guiche 1
    side: french
    type: infantry
    at: G1
    facing: 6
    morale: 5
    line: la-guiche
    disrupted: true
    turn: {marks: [finished, activated]}
  - {id: la-guiche-2, name: La Guiche 2, side: french, type: infantry, at: destroyed, morale: 5, line: la-guiche}
  - id: la-guiche-3
    name: La Guiche 3
    side: french
    type: infantry
    at: I4
    facing: 6
    morale: 5
    line: la-guiche
    turn: {marks: [moved, finished, activated], stepped-from: J3}
  - id: egmont
    name: Egmont
    side: french
    type: line-commander
    at: D4
    initiative: 1
    range: 4
    wing: gassion
    arm: horse
    order: {kind: attack, at: F4, from: J3}
    turn: {marks: [activated], rallies: 1}
  - {id: egmont-1, name: Egmont 1, side: french, type: cavalry, at: destroyed, morale: 5, line: egmont}
  - id: egmont-2
    name: Egmont 2
    side: french
    type: cavalry
    at: D4
    facing: 2
    morale: 5
    line: egmont
    turn: {marks: [finished, activated]}
  state: {turn: 9, held: {allied: [F4, G4, F5, G5, H5, D6, E6, F6, G6, H6]}, winner: allied}
