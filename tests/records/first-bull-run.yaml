record: 1
revision: 1
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: First Bull Run
  date: "1861-07-21"
  briefing: |
    Early afternoon. McDowell's flank march has driven the Confederates off Matthews Hill, and his raw brigades are coming down to Young's Branch. Beyond it, on the back of Henry Hill, Jackson's Virginians stand while the beaten regiments rally behind them.

    The Union moves first and must win before the last turn ends. It needs six flags, and the Henry House and the Robinson House count as one each while it holds them. The Confederates need six too, or only to hold out. Stuart's horsemen wait on their left for an open flank.
  minutes: 40
  rules: cards
  switches: {enfilade: true}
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
  sides: [union, confederate]
  attacker: union
  turns: 16
  first: union
  flags: {union: 6, confederate: 6}
  hand: {union: 5, confederate: 5}
  objectives: [{at: G4, for: union}, {at: E4, for: union}]
  map:
    columns: 13
    rows: 9
    terrain:
      woods: [E1, F1, J1, D2, I2, L2, M7, C8, D9]
      building: [E4, H7]
      hill: [F3, G3, H3, K3, F4, G4, K4, G8, H8, K8]
      orchard: [E8]
      field: [C3, K7]
      waterway: [A3, A4, B5, C5, K5, L5, M5, A6, C6, D6, E6, F6, G6, I6, J6, A7]
      bridge: [A5, H6]
    edges: {fence: [[E4, F5], [I4, J5], [E5, E4], [I5, I4]]}
    roads: [[I9, I8, I7, H6, I5, I4, I3, H2, I1], [A5, B5, B6, C7, D7, E7, F7, G7, H7, I7, J7, K7, L7, M7]]
    places:
      K3: Chinn Ridge
      E4: Robinson House
      G4: Henry House
      A5: Stone Bridge
      F6: Young's Branch
      H7: Stone House
      G8: Matthews Hill
      K8: Dogan Ridge
  units:
  - {id: keyes, name: Keyes, side: union, type: infantry, at: B7, facing: 12}
  - {id: sherman, name: Sherman, side: union, type: infantry, at: D7, facing: 12}
  - {id: schenck, name: Schenck, side: union, type: infantry, at: B8, facing: 12}
  - {id: franklin, name: Franklin, side: union, type: infantry, at: F7, facing: 12}
  - {id: porter, name: Porter, side: union, type: infantry, at: G7, facing: 12}
  - {id: burnside, name: Burnside, side: union, type: infantry, at: F8, facing: 12}
  - {id: willcox, name: Willcox, side: union, type: infantry, at: I7, facing: 12}
  - {id: sykes, name: Sykes, side: union, type: infantry, at: J7, facing: 12}
  - {id: howard, name: Howard, side: union, type: infantry, at: L7, facing: 12}
  - {id: ricketts, name: Ricketts, side: union, type: artillery, at: H8, facing: 12}
  - {id: griffin, name: Griffin, side: union, type: artillery, at: K8, facing: 12}
  - {id: palmer, name: Palmer, side: union, type: cavalry, at: L8, facing: 12}
  - {id: mcdowell, name: McDowell, side: union, type: general, at: G7}
  - {id: heintzelman, name: Heintzelman, side: union, type: general, at: J7}
  - {id: richardson, name: Richardson, side: union, type: infantry, at: reserve}
  - {id: hampton, name: Hampton, side: confederate, type: infantry, at: E4, facing: 6}
  - {id: harper, name: Harper, side: confederate, type: infantry, at: G3, facing: 6}
  - {id: cummings, name: Cummings, side: confederate, type: infantry, at: H3, facing: 6}
  - {id: bee, name: Bee, side: confederate, type: infantry, at: E3, figures: 3, facing: 6}
  - {id: bartow, name: Bartow, side: confederate, type: infantry, at: F2, figures: 3, facing: 6}
  - {id: evans, name: Evans, side: confederate, type: infantry, at: C3, figures: 3, facing: 6}
  - {id: cocke, name: Cocke, side: confederate, type: infantry, at: B2, facing: 6}
  - {id: elzey, name: Elzey, side: confederate, type: infantry, at: K2, facing: 6}
  - {id: pendleton, name: Pendleton, side: confederate, type: artillery, at: F3, facing: 6}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: J3, facing: 6}
  - {id: jackson, name: Jackson, side: confederate, type: general, at: G3}
  - {id: beauregard, name: Beauregard, side: confederate, type: general, at: F2}
  - {id: early, name: Early, side: confederate, type: infantry, at: reserve}
  state: {turn: 1, to-play: union, pending: [draw], flags: {union: 0, confederate: 0}}
steps:
- by: deck
  do: draw marksman
  chained: true
  secrecy: 6
  log: [{rule: base.hand, text: Union draws Marksman., secrecy: 6}]
- by: deck
  do: draw three-left
  chained: true
  secrecy: 6
  log: [{rule: base.hand, text: Union draws Three on the Left., secrecy: 6}]
- by: deck
  do: draw double-quick
  chained: true
  secrecy: 6
  log: [{rule: base.hand, text: Union draws Double Quick., secrecy: 6}]
- by: deck
  do: draw two-centre
  chained: true
  secrecy: 6
  log: [{rule: base.hand, text: Union draws Two in the Centre., secrecy: 6}]
- by: deck
  do: draw one-left
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws One on the Left., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
- by: deck
  do: draw all-centre
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws All in the Centre., secrecy: 5}]
- by: deck
  do: draw one-centre
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws One in the Centre., secrecy: 5}]
- by: deck
  do: draw two-centre
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws Two in the Centre., secrecy: 5}]
- by: deck
  do: draw dig-in
  chained: true
  secrecy: 5
  log: [{rule: base.hand, text: Confederate draws Dig In., secrecy: 5}]
- by: deck
  do: draw cannonade
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Cannonade., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 1: Union to play.', kind: heading}
- {by: union, do: play double-quick, log: [{rule: base.double-quick, text: Union plays Double Quick.}]}
- by: union
  do: section right
  log:
  - {rule: base.sections, text: The order goes to the right.}
  - {rule: base.order, text: Sykes is ordered.}
  - {rule: base.order, text: Howard is ordered.}
- by: union
  do: move sykes K6
  log:
  - {rule: base.double-quick, text: Sykes moves to K6.}
  - {rule: base.escort, text: Heintzelman goes along.}
  - {rule: enfilade.facing, text: Sykes turns to face 11 o'clock.}
- by: union
  do: move howard M5
  log: [{rule: base.double-quick, text: Howard moves to M5.}, {rule: enfilade.facing, text: Howard turns to face 11 o'clock.}]
- by: union
  do: battle sykes stuart
  log:
  - {rule: base.battle, text: Sykes attacks Stuart with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Heintzelman, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, value: 1, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Stuart loses 1 figure.}
- {by: confederate, do: retreat stuart J2, log: [{rule: base.retreat, text: Stuart falls back to J2.}]}
- by: union
  do: battle howard elzey
  log:
  - {rule: base.battle, text: Howard attacks Elzey with 1 die.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.waterway, text: the attacker is in a waterway, kind: modifier, value: -1}
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.hit, text: Elzey is unharmed.}
- by: deck
  do: draw two-right
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Two on the Right., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 1: Confederate to play.', kind: heading}
- by: confederate
  do: play all-centre
  log:
  - {rule: base.order, text: Confederate plays All in the Centre.}
  - {rule: base.order, text: Hampton is ordered.}
  - {rule: base.order, text: Harper is ordered.}
  - {rule: base.order, text: Cummings is ordered.}
  - {rule: base.order, text: Bee is ordered.}
  - {rule: base.order, text: Bartow is ordered.}
  - {rule: base.order, text: Pendleton is ordered.}
  - {rule: base.order, text: Jackson is ordered.}
  - {rule: base.order, text: Beauregard is ordered.}
- {by: confederate, do: move jackson E4, log: [{rule: base.move, text: Jackson moves to Robinson House (E4).}]}
- {by: confederate, do: move beauregard G3, log: [{rule: base.move, text: Beauregard moves to G3.}]}
- by: confederate
  do: move harper G4
  log:
  - {rule: base.move, text: Harper moves to Henry House (G4).}
  - {rule: enfilade.facing, text: Harper turns to face 7 o'clock.}
- by: confederate
  do: move cummings H4
  log: [{rule: base.move, text: Cummings moves to H4.}, {rule: enfilade.facing, text: Cummings turns to face 7 o'clock.}]
- {by: confederate, do: move bee D4, log: [{rule: base.move, text: Bee moves to D4.}]}
- by: confederate
  do: move bartow G3
  log: [{rule: base.move, text: Bartow moves to G3.}, {rule: enfilade.facing, text: Bartow turns to face 7 o'clock.}]
- by: confederate
  do: battle hampton sherman
  log:
  - {rule: enfilade.facing, text: Hampton turns to face 7 o'clock.}
  - {rule: base.battle, text: Hampton attacks Sherman with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Jackson, kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Sherman loses 2 figures.}
- {by: union, do: retreat sherman C8, log: [{rule: base.retreat, text: Sherman falls back to C8.}]}
- by: confederate
  do: battle harper franklin
  log:
  - {rule: base.battle, text: Harper attacks Franklin with 2 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll sabres
  chained: true
  log:
  - {rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}
  - {rule: base.hit, text: Franklin loses 1 figure.}
  - {rule: base.retreat, text: Franklin falls back to E8.}
- by: confederate
  do: battle cummings porter
  log:
  - {rule: base.battle, text: Cummings attacks Porter with 2 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.hit, text: Porter loses 1 figure.}
- by: confederate
  do: battle bee keyes
  log:
  - {rule: enfilade.facing, text: Bee turns to face 7 o'clock.}
  - {rule: base.battle, text: Bee attacks Keyes with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.retreat, text: Keyes falls back to A8.}
- by: confederate
  do: end
  log:
  - {rule: enfilade.facing, text: Bartow turns to face 6 o'clock.}
  - {rule: enfilade.facing, text: Pendleton turns to face 5 o'clock.}
- by: deck
  do: draw one-in-each
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws One in Each., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 2: Union to play.', kind: heading}
- {by: union, do: play two-right, log: [{rule: base.order, text: Union plays Two on the Right.}]}
- {by: union, do: order howard, log: [{rule: base.order, text: Howard is ordered.}]}
- {by: union, do: order sykes, log: [{rule: base.order, text: Sykes is ordered.}]}
- by: union
  do: move sykes J6
  log:
  - {rule: base.move, text: Sykes moves to J6.}
  - {rule: base.escort, text: Heintzelman goes along.}
  - {rule: enfilade.facing, text: Sykes turns to face 10 o'clock.}
- {by: union, do: move howard L4, log: [{rule: base.move, text: Howard moves to L4.}]}
- by: union
  do: battle howard elzey
  log:
  - {rule: base.battle, text: Howard attacks Elzey with 3 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Elzey loses 2 figures.}
- {by: confederate, do: retreat elzey L1, log: [{rule: base.retreat, text: Elzey falls back to L1.}]}
- by: union
  do: battle sykes cummings
  log:
  - {rule: base.battle, text: Sykes attacks Cummings with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Heintzelman, kind: modifier, value: 1}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
  - {rule: base.waterway, text: the attacker is in a waterway, kind: modifier, value: -1}
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Cummings loses 1 figure.}
- {by: confederate, do: retreat cummings H3, log: [{rule: base.retreat, text: Cummings falls back to H3.}]}
- by: deck
  do: draw one-right
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws One on the Right., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 2: Confederate to play.', kind: heading}
- {by: confederate, do: play dig-in, log: [{rule: base.dig-in, text: Confederate plays Dig In.}]}
- {by: confederate, do: order elzey, log: [{rule: base.order, text: Elzey is ordered.}]}
- by: confederate
  do: order bee
  log:
  - {rule: base.order, text: Bee is ordered.}
  - {rule: base.dig-in, text: Bee digs fieldworks at D4.}
  - {rule: base.dig-in, text: Elzey digs fieldworks at L1.}
- {by: confederate, do: end}
- by: deck
  do: draw three-centre
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Three in the Centre., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 3: Union to play.', kind: heading}
- {by: union, do: play two-centre, log: [{rule: base.order, text: Union plays Two in the Centre.}]}
- {by: union, do: order willcox, log: [{rule: base.order, text: Willcox is ordered.}]}
- {by: union, do: order porter, log: [{rule: base.order, text: Porter is ordered.}]}
- by: union
  do: move porter G6
  log: [{rule: base.move, text: Porter moves to G6.}, {rule: base.escort, text: McDowell goes along.}]
- by: union
  do: move willcox H6
  log: [{rule: base.move, text: Willcox moves to H6.}, {rule: enfilade.facing, text: Willcox turns to face 11 o'clock.}]
- by: union
  do: battle porter harper
  log:
  - {rule: base.battle, text: Porter attacks Harper with 2 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by McDowell, kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
  - {rule: base.waterway, text: the attacker is in a waterway, kind: modifier, value: -1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Harper loses 2 figures.}
- by: union
  do: battle willcox harper
  log:
  - {rule: base.battle, text: Willcox attacks Harper with 2 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Harper loses 1 figure.}
  - {rule: base.retreat-blocked, text: 'Harper cannot fall back, and loses a figure.'}
  - {rule: base.flag, text: 'Harper is destroyed, and the Union army takes a flag.'}
- by: deck
  do: draw three-right
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Three on the Right., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 3: Confederate to play.', kind: heading}
- {by: confederate, do: play three-centre, log: [{rule: base.order, text: Confederate plays Three in the Centre.}]}
- {by: confederate, do: order bartow, log: [{rule: base.order, text: Bartow is ordered.}]}
- {by: confederate, do: order cummings, log: [{rule: base.order, text: Cummings is ordered.}]}
- {by: confederate, do: order hampton, log: [{rule: base.order, text: Hampton is ordered.}]}
- by: confederate
  do: move hampton F4
  log:
  - {rule: base.move, text: Hampton moves to F4.}
  - {rule: base.escort, text: Jackson goes along.}
  - {rule: enfilade.facing, text: Hampton turns to face 5 o'clock.}
- by: confederate
  do: move cummings G4
  log:
  - {rule: base.move, text: Cummings moves to Henry House (G4).}
  - {rule: enfilade.facing, text: Cummings turns to face 6 o'clock.}
- by: confederate
  do: move bartow H3
  log: [{rule: base.move, text: Bartow moves to H3.}, {rule: base.escort, text: Beauregard goes along.}]
- by: confederate
  do: battle hampton porter
  log:
  - {rule: base.battle, text: Hampton attacks Porter with 4 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by Jackson, kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Porter loses 2 figures.}
- by: union
  do: retreat porter H7
  log: [{rule: base.retreat, text: Porter falls back to Stone House (H7).}, {rule: base.escort, text: McDowell goes along.}]
- by: confederate
  do: battle cummings willcox
  log:
  - {rule: enfilade.facing, text: Cummings turns to face 5 o'clock.}
  - {rule: base.battle, text: Cummings attacks Willcox with 3 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll sabres
  chained: true
  log:
  - {rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}
  - {rule: base.hit, text: Willcox loses 1 figure.}
- by: confederate
  do: battle bartow willcox
  log:
  - {rule: base.battle, text: Bartow attacks Willcox with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Willcox loses 2 figures.}
- by: deck
  do: draw follow-me
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Follow Me., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 4: Union to play.', kind: heading}
- {by: union, do: play three-right, log: [{rule: base.order, text: Union plays Three on the Right.}]}
- {by: union, do: order howard, log: [{rule: base.order, text: Howard is ordered.}]}
- {by: union, do: order sykes, log: [{rule: base.order, text: Sykes is ordered.}]}
- {by: union, do: order palmer, log: [{rule: base.order, text: Palmer is ordered.}]}
- by: union
  do: move sykes J5
  log: [{rule: base.move, text: Sykes moves to J5.}, {rule: base.escort, text: Heintzelman goes along.}]
- {by: union, do: move howard M3, log: [{rule: base.move, text: Howard moves to M3.}]}
- by: union
  do: move palmer L5
  log: [{rule: base.move, text: Palmer moves to L5.}, {rule: enfilade.facing, text: Palmer turns to face 11 o'clock.}]
- by: union
  do: battle howard stuart
  log:
  - {rule: enfilade.facing, text: Howard turns to face 10 o'clock.}
  - {rule: base.battle, text: Howard attacks Stuart with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, value: 1, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}
  - {rule: base.hit, text: Stuart loses 1 figure.}
- by: union
  do: battle sykes stuart
  log:
  - {rule: enfilade.facing, text: Sykes turns to face 12 o'clock.}
  - {rule: base.battle, text: Sykes attacks Stuart with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Heintzelman, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, value: 1, face: cavalry}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, value: 1, face: cavalry}]
- by: dice
  do: roll cavalry
  chained: true
  log:
  - {rule: base.hit, text: A die shows cavalry., kind: roll, value: 1, face: cavalry}
  - {rule: base.hit, text: Stuart loses 1 figure.}
  - {rule: base.flag, text: 'Stuart is destroyed, and the Union army takes a flag.'}
- {by: union, do: end, log: [{rule: enfilade.facing, text: Palmer turns to face 12 o'clock.}]}
- by: deck
  do: draw two-left
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Two on the Left., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 4: Confederate to play.', kind: heading}
- by: confederate
  do: play follow-me
  log:
  - {rule: base.follow-me, text: Confederate plays Follow Me.}
  - {rule: base.order, text: Hampton is ordered.}
  - {rule: base.order, text: Bartow is ordered.}
  - {rule: base.order, text: Jackson is ordered.}
  - {rule: base.order, text: Beauregard is ordered.}
- {by: confederate, do: move jackson G4, log: [{rule: base.move, text: Jackson moves to Henry House (G4).}]}
- {by: confederate, do: move beauregard F4, log: [{rule: base.move, text: Beauregard moves to F4.}]}
- by: confederate
  do: battle hampton willcox
  log:
  - {rule: enfilade.facing, text: Hampton turns to face 4 o'clock.}
  - {rule: base.battle, text: Hampton attacks Willcox with 4 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
  - {rule: base.follow-me, text: ordered by Follow Me, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Willcox loses 1 figure.}
  - {rule: base.flag, text: 'Willcox is destroyed, and the Confederate army takes a flag.'}
- by: confederate
  do: battle bartow sykes
  log:
  - {rule: enfilade.facing, text: Bartow turns to face 4 o'clock.}
  - {rule: base.battle, text: Bartow attacks Sykes with 2 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.follow-me, text: ordered by Follow Me, kind: modifier, value: 1}
  - {rule: base.fence, text: across a fence, kind: modifier, value: -1}
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Sykes loses 1 figure.}
- by: deck
  do: draw three-right
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Three on the Right., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 5: Union to play.', kind: heading}
- {by: union, do: play one-right, log: [{rule: base.order, text: Union plays One on the Right.}]}
- {by: union, do: order sykes, log: [{rule: base.order, text: Sykes is ordered.}]}
- by: union
  do: move sykes I4
  log:
  - {rule: base.move, text: Sykes moves to I4.}
  - {rule: base.escort, text: Heintzelman goes along.}
  - {rule: enfilade.facing, text: Sykes turns to face 9 o'clock.}
- by: union
  do: battle sykes cummings
  log:
  - {rule: base.battle, text: Sykes attacks Cummings with 3 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by Heintzelman, kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll cavalry
  chained: true
  log:
  - {rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}
  - {rule: base.hit, text: Cummings loses 1 figure.}
- by: deck
  do: draw reinforcements
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Reinforcements., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 5: Confederate to play.', kind: heading}
- {by: confederate, do: play two-centre, log: [{rule: base.order, text: Confederate plays Two in the Centre.}]}
- {by: confederate, do: order hampton, log: [{rule: base.order, text: Hampton is ordered.}]}
- {by: confederate, do: order cummings, log: [{rule: base.order, text: Cummings is ordered.}]}
- by: confederate
  do: move hampton G5
  log:
  - {rule: base.move, text: Hampton moves to G5.}
  - {rule: base.escort, text: Beauregard goes along.}
  - {rule: enfilade.facing, text: Hampton turns to face 5 o'clock.}
- by: confederate
  do: battle hampton porter
  log:
  - {rule: base.battle, text: Hampton attacks Porter with 2 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
  - {rule: base.building, text: the target is in a building, kind: modifier, value: -2}
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.retreat, text: Porter falls back to Matthews Hill (G8).}
  - {rule: base.escort, text: McDowell goes along.}
- by: confederate
  do: battle cummings sykes
  log:
  - {rule: enfilade.facing, text: Cummings turns to face 3 o'clock.}
  - {rule: base.battle, text: Cummings attacks Sykes with 4 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by Jackson, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll sabres
  chained: true
  log:
  - {rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}
  - {rule: base.hit, text: Sykes loses 1 figure.}
- by: deck
  do: draw two-left
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Two on the Left., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 6: Union to play.', kind: heading}
- {by: union, do: play marksman, log: [{rule: base.marksman, text: Union plays Marksman.}]}
- {by: union, do: shoot jackson, log: [{rule: base.marksman, text: A marksman of Porter fires at Jackson with 2 dice.}]}
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.marksman, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll cavalry
  chained: true
  log:
  - {rule: base.marksman, text: A die shows cavalry., kind: roll, face: cavalry}
  - {rule: base.marksman, text: The shot misses Jackson.}
- by: deck
  do: draw two-centre
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Two in the Centre., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 6: Confederate to play.', kind: heading}
- {by: confederate, do: play one-in-each, log: [{rule: base.order, text: Confederate plays One in Each.}]}
- {by: confederate, do: order hampton, log: [{rule: base.order, text: Hampton is ordered.}]}
- {by: confederate, do: order elzey, log: [{rule: base.order, text: Elzey is ordered.}]}
- {by: confederate, do: order bee, log: [{rule: base.order, text: Bee is ordered.}]}
- by: confederate
  do: move hampton F5
  log:
  - {rule: base.move, text: Hampton moves to F5.}
  - {rule: base.escort, text: Beauregard goes along.}
  - {rule: enfilade.facing, text: Hampton turns to face 6 o'clock.}
- by: confederate
  do: move elzey K1
  log: [{rule: base.move, text: Elzey moves to K1.}, {rule: enfilade.facing, text: Elzey turns to face 7 o'clock.}]
- by: confederate
  do: battle hampton porter
  log:
  - {rule: enfilade.facing, text: Hampton turns to face 5 o'clock.}
  - {rule: base.battle, text: Hampton attacks Porter with 2 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Porter loses 1 figure.}
  - {rule: base.flag, text: 'Porter is destroyed, and the Confederate army takes a flag.'}
- by: confederate
  do: battle elzey sykes
  log:
  - {rule: base.battle, text: Elzey attacks Sykes with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll cavalry
  chained: true
  log:
  - {rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}
  - {rule: base.hit, text: Sykes loses 1 figure.}
- by: confederate
  do: battle bee schenck
  log:
  - {rule: base.battle, text: Bee attacks Schenck with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}, {rule: base.hit, text: Schenck is unharmed.}]
- by: deck
  do: draw double-quick
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Double Quick., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 7: Union to play.', kind: heading}
- {by: union, do: play two-centre, log: [{rule: base.order, text: Union plays Two in the Centre.}]}
- {by: union, do: order sykes, log: [{rule: base.order, text: Sykes is ordered.}]}
- {by: union, do: order mcdowell, log: [{rule: base.order, text: McDowell is ordered.}]}
- {by: union, do: move mcdowell F8, log: [{rule: base.move, text: McDowell moves to F8.}]}
- by: union
  do: move sykes H4
  log: [{rule: base.move, text: Sykes moves to H4.}, {rule: base.escort, text: Heintzelman goes along.}]
- by: union
  do: battle sykes cummings
  log:
  - {rule: base.battle, text: Sykes attacks Cummings with 4 dice.}
  - {rule: base.range, text: infantry at 1 hex, kind: modifier, value: 4}
  - {rule: base.general, text: led by Heintzelman, kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Cummings loses 2 figures.}
  - {rule: base.flag, text: 'Cummings is destroyed, and the Union army takes a flag.'}
- by: deck
  do: draw one-centre
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws One in the Centre., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 7: Confederate to play.', kind: heading}
- {by: confederate, do: play double-quick, log: [{rule: base.double-quick, text: Confederate plays Double Quick.}]}
- by: confederate
  do: section centre
  log:
  - {rule: base.sections, text: The order goes to the centre.}
  - {rule: base.order, text: Hampton is ordered.}
  - {rule: base.order, text: Bee is ordered.}
  - {rule: base.order, text: Bartow is ordered.}
- by: confederate
  do: move hampton G5
  log:
  - {rule: base.double-quick, text: Hampton moves to G5.}
  - {rule: base.escort, text: Beauregard goes along.}
  - {rule: enfilade.facing, text: Hampton turns to face 2 o'clock.}
- by: confederate
  do: move bartow G4
  log:
  - {rule: base.double-quick, text: Bartow moves to Henry House (G4).}
  - {rule: enfilade.facing, text: Bartow turns to face 3 o'clock.}
- by: confederate
  do: battle bartow sykes
  log:
  - {rule: base.battle, text: Bartow attacks Sykes with 5 dice.}
  - {rule: base.range, text: infantry at 1 hex, kind: modifier, value: 4}
  - {rule: base.general, text: led by Jackson, kind: modifier, value: 1}
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Sykes loses 1 figure.}
  - {rule: base.flag, text: 'Sykes is destroyed, and the Confederate army takes a flag.'}
- by: confederate
  do: battle hampton heintzelman
  log:
  - {rule: base.battle, text: Hampton attacks Heintzelman with 4 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}]
- by: dice
  do: roll cavalry
  chained: true
  log:
  - {rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}
  - {rule: base.lone-general, text: Heintzelman loses 1 figure.}
  - {rule: base.flag, text: 'Heintzelman falls, and the Confederate army takes a flag.'}
- by: confederate
  do: battle bee schenck
  log:
  - {rule: base.battle, text: Bee attacks Schenck with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.hit, text: Schenck is unharmed.}
- by: deck
  do: draw two-left
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Two on the Left., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 8: Union to play.', kind: heading}
- {by: union, do: play one-centre, log: [{rule: base.order, text: Union plays One in the Centre.}]}
- {by: union, do: order burnside, log: [{rule: base.order, text: Burnside is ordered.}]}
- by: union
  do: move burnside F7
  log:
  - {rule: base.move, text: Burnside moves to F7.}
  - {rule: base.escort, text: McDowell goes along.}
  - {rule: enfilade.facing, text: Burnside turns to face 1 o'clock.}
- by: union
  do: battle burnside hampton
  log:
  - {rule: base.battle, text: Burnside attacks Hampton with 5 dice.}
  - {rule: base.range, text: infantry at 2 hexes, kind: modifier, value: 3}
  - {rule: base.general, text: led by McDowell, kind: modifier, value: 1}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll sabres
  chained: true
  log:
  - {rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}
  - {rule: base.hit, text: Hampton loses 2 figures.}
  - {rule: base.retreat, text: Hampton falls back to F4.}
  - {rule: base.escort, text: Beauregard goes along.}
- by: deck
  do: draw all-right
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws All on the Right., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 8: Confederate to play.', kind: heading}
- by: confederate
  do: play two-left
  log: [{rule: base.order, text: Confederate plays Two on the Left.}, {rule: base.order, text: Elzey is ordered.}]
- by: confederate
  do: move elzey L1
  log: [{rule: base.move, text: Elzey moves to L1.}, {rule: enfilade.facing, text: Elzey turns to face 5 o'clock.}]
- by: confederate
  do: battle elzey palmer
  log:
  - {rule: enfilade.facing, text: Elzey turns to face 6 o'clock.}
  - {rule: base.battle, text: Elzey attacks Palmer with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.hit, text: Palmer is unharmed.}
- by: deck
  do: draw all-right
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws All on the Right., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 9: Union to play.', kind: heading}
- by: union
  do: play all-right
  log:
  - {rule: base.order, text: Union plays All on the Right.}
  - {rule: base.order, text: Howard is ordered.}
  - {rule: base.order, text: Griffin is ordered.}
  - {rule: base.order, text: Palmer is ordered.}
- by: union
  do: move howard L3
  log: [{rule: base.move, text: Howard moves to L3.}, {rule: enfilade.facing, text: Howard turns to face 12 o'clock.}]
- by: union
  do: move griffin K7
  log: [{rule: base.move, text: Griffin moves to K7.}, {rule: enfilade.facing, text: Griffin turns to face 10 o'clock.}]
- by: union
  do: move palmer K2
  log: [{rule: base.move, text: Palmer moves to K2.}, {rule: enfilade.facing, text: Palmer turns to face 1 o'clock.}]
- by: union
  do: battle palmer elzey
  log:
  - {rule: base.battle, text: Palmer attacks Elzey with 1 die.}
  - {rule: base.range, text: cavalry at 1 hex, kind: modifier, value: 3}
  - {rule: base.fieldwork, text: across a fieldwork, kind: modifier, value: -2}
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Elzey loses 1 figure.}
- {by: union, do: end}
- by: deck
  do: draw volley
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Volley., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 9: Confederate to play.', kind: heading}
- by: confederate
  do: play two-left
  log: [{rule: base.order, text: Confederate plays Two on the Left.}, {rule: base.order, text: Elzey is ordered.}]
- by: confederate
  do: move elzey K1
  log: [{rule: base.move, text: Elzey moves to K1.}, {rule: enfilade.facing, text: Elzey turns to face 5 o'clock.}]
- by: confederate
  do: battle elzey palmer
  log:
  - {rule: base.battle, text: Elzey attacks Palmer with 4 dice.}
  - {rule: base.range, text: infantry at 1 hex, kind: modifier, value: 4}
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, face: infantry}
  - {rule: base.hit, text: Palmer loses 1 figure.}
- by: deck
  do: draw three-centre
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws Three in the Centre., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 10: Union to play.', kind: heading}
- {by: union, do: play volley, log: [{rule: base.volley, text: Union plays Volley.}]}
- by: union
  do: section centre
  log:
  - {rule: base.sections, text: The order goes to the centre.}
  - {rule: base.order, text: Franklin is ordered.}
  - {rule: base.order, text: Burnside is ordered.}
- by: union
  do: battle burnside bartow
  log:
  - {rule: base.battle, text: Burnside attacks Bartow with 4 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by McDowell, kind: modifier, value: 1}
  - {rule: base.volley, text: ordered by Volley, kind: modifier, value: 1}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Bartow loses 2 figures.}
- {by: union, do: end, log: [{rule: enfilade.facing, text: Franklin turns to face 1 o'clock.}]}
- by: deck
  do: draw raid
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Raid., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 10: Confederate to play.', kind: heading}
- {by: confederate, do: play three-centre, log: [{rule: base.order, text: Confederate plays Three in the Centre.}]}
- {by: confederate, do: order hampton, log: [{rule: base.order, text: Hampton is ordered.}]}
- {by: confederate, do: order bee, log: [{rule: base.order, text: Bee is ordered.}]}
- {by: confederate, do: order bartow, log: [{rule: base.order, text: Bartow is ordered.}]}
- by: confederate
  do: battle hampton burnside
  log:
  - {rule: enfilade.facing, text: Hampton turns to face 6 o'clock.}
  - {rule: base.battle, text: Hampton attacks Burnside with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log: [{rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Burnside loses 2 figures.}
- by: confederate
  do: battle bartow burnside
  log:
  - {rule: enfilade.facing, text: Bartow turns to face 7 o'clock.}
  - {rule: base.battle, text: Bartow attacks Burnside with 3 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
  - {rule: base.general, text: led by Jackson, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: dice
  do: roll sabres
  chained: true
  log:
  - {rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}
  - {rule: base.hit, text: Burnside loses 1 figure.}
  - {rule: base.retreat, text: Burnside falls back to F8.}
  - {rule: base.escort, text: McDowell goes along.}
- by: confederate
  do: battle bee burnside
  log:
  - {rule: enfilade.facing, text: Bee turns to face 5 o'clock.}
  - {rule: base.battle, text: Bee attacks Burnside with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll flag
  chained: true
  log: [{rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}]
- by: union
  do: retreat burnside F9
  log: [{rule: base.retreat, text: Burnside falls back to F9.}, {rule: base.escort, text: McDowell goes along.}]
- by: deck
  do: draw one-left
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws One on the Left., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 11: Union to play.', kind: heading}
- by: union
  do: play raid
  log: [{rule: base.raid, text: Union plays Raid.}, {rule: base.order, text: Palmer is ordered.}]
- by: union
  do: move palmer L1
  log: [{rule: base.move, text: Palmer moves to L1.}, {rule: enfilade.facing, text: Palmer turns to face 9 o'clock.}]
- by: union
  do: battle palmer elzey
  log:
  - {rule: base.battle, text: Palmer attacks Elzey with 3 dice.}
  - {rule: base.range, text: cavalry at 1 hex, kind: modifier, value: 3}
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
  - {rule: base.hit, text: Elzey loses 1 figure.}
  - {rule: base.flag, text: 'Elzey is destroyed, and the Union army takes a flag.'}
- {by: union, do: move palmer I2, log: [{rule: base.raid, text: Palmer moves to I2.}]}
- {by: union, do: end}
- by: deck
  do: draw one-centre
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws One in the Centre., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 11: Confederate to play.', kind: heading}
- {by: confederate, do: play one-centre, log: [{rule: base.order, text: Confederate plays One in the Centre.}]}
- {by: confederate, do: order hampton, log: [{rule: base.order, text: Hampton is ordered.}]}
- by: confederate
  do: move hampton F5
  log: [{rule: base.move, text: Hampton moves to F5.}, {rule: base.escort, text: Beauregard goes along.}]
- by: confederate
  do: battle hampton burnside
  log:
  - {rule: base.battle, text: Hampton attacks Burnside with 2 dice.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
  - {rule: base.general, text: led by Beauregard, kind: modifier, value: 1}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll artillery
  chained: true
  log:
  - {rule: base.hit, text: A die shows artillery., kind: roll, face: artillery}
  - {rule: base.hit, text: Burnside loses 1 figure.}
  - {rule: base.flag, text: 'Burnside is destroyed, and the Confederate army takes a flag.'}
- by: deck
  do: draw one-left
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws One on the Left., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 12: Union to play.', kind: heading}
- {by: union, do: play one-centre, log: [{rule: base.order, text: Union plays One in the Centre.}]}
- {by: union, do: order palmer, log: [{rule: base.order, text: Palmer is ordered.}]}
- by: union
  do: move palmer H3
  log: [{rule: base.move, text: Palmer moves to H3.}, {rule: enfilade.facing, text: Palmer turns to face 7 o'clock.}]
- by: union
  do: battle palmer bartow
  log:
  - {rule: base.battle, text: Palmer attacks Bartow with 3 dice.}
  - {rule: base.range, text: cavalry at 1 hex, kind: modifier, value: 3}
  - {rule: enfilade.die, text: 'enfilade: attacking from outside the front arc', kind: modifier, value: 1}
  - {rule: base.hill, text: the target is on a hill, kind: modifier, value: -1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}]
- by: dice
  do: roll sabres
  chained: true
  log: [{rule: base.hit, text: A die shows sabres., kind: roll, value: 1, face: sabres}]
- by: dice
  do: roll flag
  chained: true
  log:
  - {rule: base.hit, text: A die shows flag., kind: roll, value: 1, face: flag}
  - {rule: base.hit, text: Bartow loses 1 figure.}
  - {rule: base.flag, text: 'Bartow is destroyed, and the Union army takes a flag.'}
- by: deck
  do: draw raid
  chained: true
  secrecy: 6
  log:
  - {rule: base.hand, text: Union draws Raid., secrecy: 6}
  - {rule: base.hand, text: Union draws up to 5 cards., secrecy: 9}
  - {rule: base.turn, text: 'Turn 12: Confederate to play.', kind: heading}
- by: confederate
  do: play three-right
  log:
  - {rule: base.order, text: Confederate plays Three on the Right.}
  - {rule: base.order, text: Bee is ordered.}
  - {rule: base.order, text: Evans is ordered.}
  - {rule: base.order, text: Cocke is ordered.}
- by: confederate
  do: move bee D5
  log: [{rule: base.move, text: Bee moves to D5.}, {rule: enfilade.facing, text: Bee turns to face 6 o'clock.}]
- by: confederate
  do: move evans C4
  log: [{rule: base.move, text: Evans moves to C4.}, {rule: enfilade.facing, text: Evans turns to face 7 o'clock.}]
- by: confederate
  do: move cocke C2
  log: [{rule: base.move, text: Cocke moves to C2.}, {rule: enfilade.facing, text: Cocke turns to face 3 o'clock.}]
- by: confederate
  do: battle bee schenck
  log:
  - {rule: enfilade.facing, text: Bee turns to face 7 o'clock.}
  - {rule: base.battle, text: Bee attacks Schenck with 2 dice.}
  - {rule: base.range, text: infantry at 3 hexes, kind: modifier, value: 2}
- by: dice
  do: roll infantry
  chained: true
  log: [{rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}]
- by: dice
  do: roll infantry
  chained: true
  log:
  - {rule: base.hit, text: A die shows infantry., kind: roll, value: 1, face: infantry}
  - {rule: base.hit, text: Schenck loses 2 figures.}
- by: confederate
  do: battle evans keyes
  log:
  - {rule: base.battle, text: Evans attacks Keyes with 1 die.}
  - {rule: base.range, text: infantry at 4 hexes, kind: modifier, value: 1}
- by: dice
  do: roll cavalry
  chained: true
  log: [{rule: base.hit, text: A die shows cavalry., kind: roll, face: cavalry}, {rule: base.hit, text: Keyes is unharmed.}]
- {by: confederate, do: end}
- by: deck
  do: draw all-centre
  chained: true
  secrecy: 5
  log:
  - {rule: base.hand, text: Confederate draws All in the Centre., secrecy: 5}
  - {rule: base.hand, text: Confederate draws up to 5 cards., secrecy: 10}
  - {rule: base.turn, text: 'Turn 13: Union to play.', kind: heading}
- by: union
  do: play raid
  log: [{rule: base.raid, text: Union plays Raid.}, {rule: base.order, text: Palmer is ordered.}]
- by: union
  do: move palmer E4
  log:
  - {rule: base.move, text: Palmer moves to Robinson House (E4).}
  - {rule: base.objective, text: 'Union holds Robinson House (E4), which is worth a flag.'}
  - {rule: enfilade.facing, text: Palmer turns to face 5 o'clock.}
  - {rule: base.victory, text: 'The Union army wins, with 6 flags.'}
position:
  units:
  - {id: keyes, name: Keyes, side: union, type: infantry, at: A8, facing: 12}
  - {id: sherman, name: Sherman, side: union, type: infantry, at: C8, figures: 2, facing: 12}
  - {id: schenck, name: Schenck, side: union, type: infantry, at: B8, figures: 2, facing: 12}
  - {id: franklin, name: Franklin, side: union, type: infantry, at: E8, figures: 3, facing: 1}
  - {id: porter, name: Porter, side: union, type: infantry, at: destroyed}
  - {id: burnside, name: Burnside, side: union, type: infantry, at: destroyed}
  - {id: willcox, name: Willcox, side: union, type: infantry, at: destroyed}
  - {id: sykes, name: Sykes, side: union, type: infantry, at: destroyed}
  - {id: howard, name: Howard, side: union, type: infantry, at: L3, facing: 12}
  - {id: ricketts, name: Ricketts, side: union, type: artillery, at: H8, facing: 12}
  - {id: griffin, name: Griffin, side: union, type: artillery, at: K7, facing: 10}
  - {id: palmer, name: Palmer, side: union, type: cavalry, at: E4, figures: 2, facing: 5}
  - {id: mcdowell, name: McDowell, side: union, type: general, at: F9}
  - {id: heintzelman, name: Heintzelman, side: union, type: general, at: destroyed}
  - {id: richardson, name: Richardson, side: union, type: infantry, at: reserve}
  - {id: hampton, name: Hampton, side: confederate, type: infantry, at: F5, figures: 2, facing: 6}
  - {id: harper, name: Harper, side: confederate, type: infantry, at: destroyed}
  - {id: cummings, name: Cummings, side: confederate, type: infantry, at: destroyed}
  - {id: bee, name: Bee, side: confederate, type: infantry, at: D5, figures: 3, facing: 7}
  - {id: bartow, name: Bartow, side: confederate, type: infantry, at: destroyed}
  - {id: evans, name: Evans, side: confederate, type: infantry, at: C4, figures: 3, facing: 7}
  - {id: cocke, name: Cocke, side: confederate, type: infantry, at: C2, facing: 3}
  - {id: elzey, name: Elzey, side: confederate, type: infantry, at: destroyed}
  - {id: pendleton, name: Pendleton, side: confederate, type: artillery, at: F3, facing: 5}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: destroyed}
  - {id: jackson, name: Jackson, side: confederate, type: general, at: G4}
  - {id: beauregard, name: Beauregard, side: confederate, type: general, at: F5}
  - {id: early, name: Early, side: confederate, type: infantry, at: reserve}
  state:
    turn: 13
    to-play: union
    flags: {union: 5, confederate: 5}
    hands:
      union: [one-left, two-left, three-left, reinforcements]
      confederate: [one-left, one-left, all-centre, all-right, cannonade]
    discards: [one-centre, one-centre, one-centre, one-right, two-left, two-left, two-centre, two-centre, two-centre, two-right, three-centre, three-centre, three-right, three-right, all-centre, all-right, one-in-each, double-quick, double-quick, raid, raid, follow-me, volley, dig-in, marksman]
    last-card: {union: raid, confederate: three-right}
    dug: [[L1, L2], [K2, L1], [D4, E5], [D5, D4]]
    winner: union
