record: 1
revision: 1
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Open Flank
  briefing: |
    A short lesson in enfilade, best played as the Union. A unit faces what it last attacked, and cannot turn until it is ordered again. An attack from its side or back rolls one more die.

    The Georgians have pushed ahead alone and turned on the Ohio men, so their back is open to the Maine regiment. Play Three in the Centre, and order Ohio, Maine and the Michigan cavalry. Pick each in turn and point at the Georgians: the odds show who is in their front arc and who is not.

    Then look to your own flanks, because the enemy plays by the same rule. Two flags win, and the Union must have them in eight turns.
  minutes: 10
  rules: cards
  switches: {enfilade: true, rolled-up: false}
  settings:
    front-arc: 60
    enfilade-dice: 1
    general-dice: 1
    hill-guns.reach: 6
    hill-guns.dice: 1
    cannonade.move: 3
    cannonade.battles: 2
    double-quick.move: 2
    raid.move: 3
    follow-me.dice: 1
    volley.dice: 1
    rally.dice: 4
    marksman.dice: 2
    marksman.reach: 5
    infantry.figures: 4
    infantry.move: 1
    infantry.move-and-battle: true
    infantry.dice: [4, 3, 2, 1]
    cavalry.figures: 3
    cavalry.move: 3
    cavalry.move-and-battle: true
    cavalry.dice: [3]
    artillery.figures: 2
    artillery.move: 1
    artillery.move-and-battle: false
    artillery.dice: [5, 4, 3, 2, 1]
    general.move: 3
    infantry.faces: 2
    cavalry.faces: 1
    artillery.faces: 1
    sabres.faces: 1
    flag.faces: 1
    woods.passable: true
    woods.stops: true
    woods.battle-on-entry: false
    woods.cover: 1
    woods.hindrance: 0
    woods.blocks-sight: true
    building.passable: true
    building.stops: true
    building.battle-on-entry: false
    building.cover: 2
    building.hindrance: 0
    building.blocks-sight: true
    hill.passable: true
    hill.stops: false
    hill.battle-on-entry: true
    hill.cover: 1
    hill.hindrance: 0
    hill.blocks-sight: true
    orchard.passable: true
    orchard.stops: false
    orchard.battle-on-entry: true
    orchard.cover: 1
    orchard.hindrance: 0
    orchard.blocks-sight: true
    field.passable: true
    field.stops: false
    field.battle-on-entry: true
    field.cover: 1
    field.hindrance: 0
    field.blocks-sight: true
    waterway.passable: true
    waterway.stops: true
    waterway.battle-on-entry: true
    waterway.cover: 0
    waterway.hindrance: 1
    waterway.blocks-sight: false
    bridge.passable: true
    bridge.stops: false
    bridge.battle-on-entry: true
    bridge.cover: 0
    bridge.hindrance: 0
    bridge.blocks-sight: false
    rough.passable: false
    rough.stops: false
    rough.battle-on-entry: true
    rough.cover: 0
    rough.hindrance: 0
    rough.blocks-sight: true
    fence.cover: 1
    fieldwork.cover: 2
    one-left.copies: 3
    one-left.pieces: 1
    one-centre.copies: 3
    one-centre.pieces: 1
    one-right.copies: 3
    one-right.pieces: 1
    two-left.copies: 4
    two-left.pieces: 2
    two-centre.copies: 5
    two-centre.pieces: 2
    two-right.copies: 4
    two-right.pieces: 2
    three-left.copies: 3
    three-left.pieces: 3
    three-centre.copies: 4
    three-centre.pieces: 3
    three-right.copies: 3
    three-right.pieces: 3
    all-left.copies: 2
    all-centre.copies: 2
    all-right.copies: 2
    one-in-each.copies: 4
    one-in-each.pieces: 1
    whole-army.copies: 1
    cannonade.copies: 2
    double-quick.copies: 2
    raid.copies: 2
    follow-me.copies: 2
    answer-in-kind.copies: 2
    volley.copies: 2
    dig-in.copies: 1
    dig-in.pieces: 2
    rally.copies: 1
    reinforcements.copies: 1
    marksman.copies: 1
    out-of-supplies.copies: 1
  house-rules:
  - name: rolled-up
    title: Rolled up
    text: Cavalry attacking a flank rolls one more die, and any flag from the flank counts double.
    default: false
    clauses:
    - {in: battle, when: {attacker: [cavalry], arc: [flank]}, add: 1}
    - {in: battle, when: {arc: [flank]}, change: {flag: two-flags}}
  sides: [union, confederate]
  attacker: union
  turns: 8
  first: union
  flags: {union: 2, confederate: 2}
  hand: {union: 4, confederate: 4}
  map:
    columns: 13
    rows: 9
    terrain: {woods: [J2, C3, C4, K6, L6], building: [D6], hill: [I3, E8, F8], orchard: [J7], field: [C6, C7]}
    edges: {fence: [[D5, D6], [D6, E5]]}
    roads: [[H9, G8, H7, G6, G5, G4, G3, F2, G1]]
    places: {I3: Signal Hill, D6: The Farm}
  units:
  - {id: ohio, name: Ohio, side: union, type: infantry, at: F6, facing: 1}
  - {id: maine, name: Maine, side: union, type: infantry, at: H5, facing: 9}
  - {id: vermont, name: Vermont, side: union, type: infantry, at: G7, facing: 12}
  - {id: troopers, name: Michigan, side: union, type: cavalry, at: I7, facing: 12}
  - {id: georgia, name: Georgia, side: confederate, type: infantry, at: G5, facing: 7}
  - {id: alabama, name: Alabama, side: confederate, type: infantry, at: F3, facing: 6}
  - {id: texas, name: Texas, side: confederate, type: infantry, at: I3, facing: 6}
  - {id: rangers, name: Virginia, side: confederate, type: cavalry, at: D2, facing: 6}
  state:
    turn: 1
    to-play: union
    pending: [draw]
    flags: {union: 0, confederate: 0}
    hands: {union: [two-centre, three-centre, one-in-each, out-of-supplies]}
  lesson:
  - say: Each turn starts with a card, which says how many units you may order and in which part of the field. Play Three in the Centre, from your hand under the map.
    until: base.order
  - say: Pick Ohio, Maine and Michigan to order them. Then pick Michigan, and move it to G6, next to the Georgians. All moves come before any battle.
    until: base.move
  - say: 'The bow on a counter is its front. Pick Maine and point at Georgia, or tap it once: Maine is outside that front, so it rolls one more die. Attack.'
    until: base.battle
  - say: A die hits with the target's own symbol or the sabres, and each flag drives it back a hex. Attack with your other ordered units, then press End turn.
    until: base.hand
  - say: You win a flag for each unit destroyed, and need two. A unit faces what it last attacked until it is ordered again, so mind your own flanks. Hint shows what a strong player would do.
steps:
- by: deck
  do: draw three-left
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws Three on the Left., secrecy: 5}]
- by: deck
  do: draw three-left
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws Three on the Left., secrecy: 5}]
- by: deck
  do: draw one-left
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws One on the Left., secrecy: 5}]
- by: deck
  do: draw follow-me
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Follow Me., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 4 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 1: Union to play.', kind: heading}
- {by: union, do: play three-centre, log: [{rule: base.order, text: Union plays Three in the Centre.}]}
- {by: union, do: order maine, log: [{rule: base.order, text: Maine is ordered.}]}
- {by: union, do: order vermont, log: [{rule: base.order, text: Vermont is ordered.}]}
- {by: union, do: order troopers, log: [{rule: base.order, text: Michigan is ordered.}]}
- by: union
  do: move vermont G6
  log: [{rule: base.move, text: Vermont moves to G6.}, {rule: enfilade.facing, text: Vermont turns to face 11 o'clock.}]
- by: union
  do: move troopers I4
  log: [{rule: base.move, text: Michigan moves to I4.}, {rule: enfilade.facing, text: Michigan turns to face 11 o'clock.}]
- by: union
  do: battle maine georgia
  log:
  - {rule: base.battle, text: Maine attacks Georgia with 5 dice.}
  - {rule: base.range, text: infantry at 1 hex, kind: modifier, value: 4}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Georgia loses 2 figures.}
- {by: confederate, do: retreat georgia G4, log: [{rule: base.retreat, text: Georgia falls back to G4.}]}
position:
  units:
  - {id: ohio, name: Ohio, side: union, type: infantry, at: F6, facing: 1}
  - {id: maine, name: Maine, side: union, type: infantry, at: H5, facing: 9, battles: 1, ordered: true}
  - {id: vermont, name: Vermont, side: union, type: infantry, at: G6, facing: 11, ordered: true, moved: true}
  - {id: troopers, name: Michigan, side: union, type: cavalry, at: I4, facing: 11, ordered: true, moved: true}
  - {id: georgia, name: Georgia, side: confederate, type: infantry, at: G4, figures: 2, facing: 7}
  - {id: alabama, name: Alabama, side: confederate, type: infantry, at: F3, facing: 6}
  - {id: texas, name: Texas, side: confederate, type: infantry, at: I3, facing: 6}
  - {id: rangers, name: Virginia, side: confederate, type: cavalry, at: D2, facing: 6}
  state:
    turn: 1
    to-play: union
    pending: [battle]
    card: three-centre
    flags: {union: 0, confederate: 0}
    hands: {union: [two-centre, one-in-each, out-of-supplies], confederate: [one-left, three-left, three-left, follow-me]}
    discards: [three-centre]
    last-card: {union: three-centre}
