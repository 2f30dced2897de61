record: 1
revision: 2
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Stone Wall
  briefing: |
    A lesson in charging. A Union brigade holds a wall, with a battery touching one end of its line and a small brigade beside the other. The Confederates have eight turns to take the wall and the lane behind it, and the Union starts with 6 points.

    Pick Wright, point at Webb, and read the odds: the clash line, the 1" zone around it, each unit's role and each stand's fire are drawn. Charge, then pick Wilcox and point at Wright to see what support adds. Mahone starts with stands behind the line of the Union front, so he outflanks. Nothing is rolled until you end the move, and Undo takes a charge back.
  minutes: 20
  rules: brigades
  switches: {direct-charge: true, contact-fire: true, support: true, neighbours: true, batteries: true, cold-steel: false}
  settings:
    stand-width: 1
    stand-depth: 0.75
    battery-width: 1
    battery-depth: 1.5
    oblique: 45
    back-cost: 2
    road-cost: 0.5
    road-width: 1.5
    passing-cost: 3
    command-range: 18
    sight-depth: 2
    musket-ranges: [4, 8]
    musket-points: [1, 0.5]
    gun-ranges: [4, 16, 24, 32]
    gun-points: [10, 4, 3, 2]
    confederate-gun-points: [10, 3, 2, 1]
    fire-gap: 2
    leader-falls: 8
    pushed-back: 2
    objective-range: 3
    direct-charge.keep-off: 1
    direct-charge.stands: 2
    contact-fire.arc: 45
    contact-fire.targets: 2
    contact-fire.gap: 1
    support.range: 1
    neighbours.range: 1
    infantry.move: 12
    cavalry.move: 18
    dismounted-cavalry.move: 12
    artillery.move: 8
    horse-artillery.move: 12
    leader.move: 18
    hill.foot: 1
    hill.horse: 1
    hill.guns: 1
    hill.cover: 0
    hill.defense: 1
    field.foot: 1
    field.horse: 1
    field.guns: 1
    field.cover: 0
    field.defense: 0
    woods.foot: 2
    woods.horse: 3
    woods.guns: 4
    woods.cover: 1
    woods.defense: 1
    rough.foot: 2
    rough.horse: 3
    rough.guns: 4
    rough.cover: 1
    rough.defense: 1
    building.foot: 2
    building.horse: 3
    building.guns: 3
    building.cover: 2
    building.defense: 2
    fence.extra: 1
    fence.cover: 0
    fence.defense: 0
    wall.extra: 1
    wall.cover: 1
    wall.defense: 1
    fieldwork.extra: 2
    fieldwork.cover: 2
    fieldwork.defense: 3
    stream.extra: 2
    stream.cover: 0
    stream.defense: 1
    in-order.results: [retires, backs-off, holds, half-move, free, free]
    disordered.results: [quits, breaks, holds, rallies, half-move, free]
    fresh.manoeuvre: 2
    fresh.combat: 2
    worn.manoeuvre: 0
    worn.combat: 0
    spent.manoeuvre: -2
    spent.combat: -2
    leader-near.manoeuvre: 1
    leader-attached.manoeuvre: 2
    leader-attached.combat: 1
    column.manoeuvre: 1
    dense.fire: 1
    disorder.combat: -1
    supported.combat: 1
    confederate.combat: 1
    breakthrough.combat: 1
    stand-shot.combat: -1
    outflanked.combat: -3
    outnumbered-3-2.combat: -1
    outnumbered-2-1.combat: -2
    outnumbered-3-1.combat: -3
    fire-half.needs: [10]
    fire-1.needs: [9]
    fire-2.needs: [8, 11]
    fire-3.needs: [8, 10]
    fire-4.needs: [7, 10]
    fire-5.needs: [6, 9]
    fire-6.needs: [5, 8, 11]
    fire-8.needs: [5, 8, 10]
    fire-10.needs: [4, 7, 10]
    fire-12.needs: [3, 6, 9]
    fire-15.needs: [2, 5, 8, 11]
    fire-20.needs: [1, 4, 7, 10]
    fire-25.needs: [0, 3, 6, 9]
    fire-30.needs: [-1, 2, 5, 8]
    brigade-points.worn: 1
    brigade-points.spent: 2
    brigade-points.lost: 3
    battery-points.worn: 0
    battery-points.lost: 1
    leader-points.lost: 1
  house-rules:
  - name: cold-steel
    title: Cold steel
    text: A brigade that is disordered or spent may not charge, and a desperate struggle at a wall goes to the defender.
    default: false
    clauses:
    - {in: charge, when: {disordered: ["yes"]}, forbid: true}
    - {in: charge, when: {rating: [spent]}, forbid: true}
    - {in: combat, when: {ground: [wall]}, change: {struggle: checked}}
  sides: [confederate, union]
  attacker: confederate
  turns: 8
  first: confederate
  points: {confederate: 0, union: 6}
  confederate: [confederate]
  objectives: [{name: the wall, at: [15, 14], points: 3}, {name: the lane, at: [15, 24], points: 3}]
  map:
    width: 32
    depth: 26
    ground:
    - {kind: wall, points: [[9, 13.7], [22, 13.7]]}
    - {kind: woods, points: [[0, 18], [5, 17], [7, 22], [5, 26], [0, 26]]}
    - {kind: road, points: [[7, 26], [12, 24.2], [32, 23]]}
    - {kind: field, points: [[2, 2], [9, 1.5], [9.5, 8], [2.5, 8.5]]}
  units:
  - {id: anderson, name: Anderson, side: confederate, type: leader, at: [15, 8.25], attached: wright, turn: {left: 18}}
  - id: wright
    name: Wright
    side: confederate
    type: infantry
    stands: 6
    at: [15, 9]
    facing: 0
    worn-at: 4
    spent-at: 3
  - id: wilcox
    name: Wilcox
    side: confederate
    type: infantry
    stands: 5
    at: [15, 8]
    facing: 0
    worn-at: 3
    spent-at: 2
  - id: mahone
    name: Mahone
    side: confederate
    type: infantry
    stands: 5
    at: [26, 14.5]
    facing: 270
    worn-at: 3
    spent-at: 2
  - {id: webb, name: Webb, side: union, type: infantry, stands: 5, at: [14.5, 14], facing: 180, worn-at: 3, spent-at: 2}
  - {id: cushing, name: Cushing's battery, side: union, type: artillery, at: [11.5, 14], facing: 180}
  - {id: hall, name: Hall, side: union, type: infantry, stands: 4, at: [19, 14], facing: 180, worn-at: 3, spent-at: 2}
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 6, at: [15, 23], facing: 180, worn-at: 4, spent-at: 3}
  - id: posey
    name: Posey
    side: confederate
    type: infantry
    stands: 8
    at: [8, 3]
    facing: 0
    formation: supported-line
    worn-at: 6
    spent-at: 4
  state: {turn: 1, to-play: confederate, pending: [{step: manoeuvre, unit: wright}], held: [union, union]}
  lesson:
  - say: Each brigade has rolled to see how far it may move. Pick Wright, then point at Webb behind the wall, or tap him once. The odds run through both sides' fire and the close combat. Charge.
    until: direct-charge.path
  - say: A brigade close behind a charger supports it. Pick Wilcox, and then Wright. If his roll holds him where he is, skip this step.
    until: support.behind
  - say: Mahone stands behind the line of the Union front, so he outflanks. Pick him, and charge Hall, or skip this if he may not move.
    until: direct-charge.outflank
  - say: Drag Posey forward, or pick him and then a place. Nothing has been rolled yet, so Undo still works. Press End the move, and then Fire.
    until: base.fire-roll
  - say: The defender fires first, then you, and then each close combat is one die a side. Losses wear a brigade from fresh to worn to spent. Hold the wall and the lane at the end of turn 8.
steps:
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 5 +4, and is free to move.'}
  - {rule: base.manoeuvre, text: Wright is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 5 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 2 +3, and has half a move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 2 +3, and has half a move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: confederate
  do: charge wright webb
  log:
  - {rule: direct-charge.path, text: 'Wright charges Webb, over 5".'}
  - {rule: base.ground, text: Wright is slowed by a wall.}
- {by: confederate, do: support wilcox wright, log: [{rule: support.behind, text: Wilcox moves up behind Wright.}]}
- by: confederate
  do: charge mahone hall
  log:
  - {rule: direct-charge.path, text: 'Mahone charges Hall, over 5".'}
  - {rule: direct-charge.outflank, text: 'Mahone starts with 3 stands behind the front of Hall, and outflanks it.'}
- {by: confederate, do: 'go posey 8.76,5.8', log: [{rule: base.move, text: Posey moves 2.9".}]}
- {by: confederate, do: hold posey}
- {by: confederate, do: hold anderson}
- by: confederate
  do: end
  log:
  - {rule: support.behind, text: 'Wilcox supports Wright: it has 5 stands directly behind, 0.75" from the clash line.'}
  - {rule: support.second-rank, text: 'Wilcox is the second rank, and adds its 5 stands.'}
  - {rule: batteries.attached, text: 'Cushing''s battery touches Webb, and is one more stand of it.'}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wright with 5 stands: 5 points.'}
  - {rule: base.fire, text: 'Cushing''s battery fires at Posey at 8.27": 4 points.'}
  - {rule: base.fire, text: 'Hall fires at Mahone with 1 stand: 1 point.'}
  - {rule: base.fire, text: 'Hall fires at Wright with 1 stand: 1 point.'}
  - {rule: contact-fire.arc, text: Hall has 2 stands with none of its targets in arc.}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 2 stands: 1 point.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wright comes to 6 points.}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: Wright is disordered.}
  - {rule: support.fate, text: Wilcox is disordered with Wright.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.fire-roll, text: Mahone is unharmed.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Posey comes to 4 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Posey is unharmed.}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wright fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Wright fires at Hall with 1 stand, at half effect: 0.5 points.'}
  - {rule: base.fire, text: 'Wilcox fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Hall with 5 stands: 8 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 5 points.}
  - {rule: base.fire-roll, text: Webb has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.fire-roll, text: Webb is unharmed.}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Hall comes to 8.5 points.}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: Hall is disordered.}
- {by: dice, do: roll 5, chained: true}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Wright against Webb.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: contact-fire.first, text: the attacker was disordered by the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.behind, text: the attacker is supported from behind, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: 'the defender is outnumbered, by 11 stands to 6', kind: modifier, value: -1}
  - {rule: base.combat, text: the defender holds a wall, kind: modifier, value: 1}
  - {rule: base.combat, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.combat, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.combat, text: 'With their modifiers, Wright has 9 and Webb has 12.', kind: roll}
  - {rule: base.result, text: The charge is checked.}
  - {rule: support.fate, text: Wilcox shares the result with Wright.}
  - {rule: base.retreat, text: Wilcox goes back 2".}
  - {rule: base.retreat, text: Wright goes back 2".}
- {by: dice, do: roll 10, chained: true}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Mahone against Hall.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: contact-fire.first, text: the defender was disordered by the fire, kind: modifier, value: -1}
  - {rule: direct-charge.outflank, text: the defender is outflanked, kind: modifier, value: -3}
  - {rule: base.combat, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.combat, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.combat, text: 'With their modifiers, Mahone has 13 and Hall has 3.', kind: roll}
  - {rule: base.result, text: 'Hall is swept from the field, and routs.'}
  - {rule: base.result, text: Hall loses a stand.}
  - {rule: base.effectiveness, text: Hall is now worn.}
  - {rule: base.result, text: Hall loses a stand.}
  - {rule: base.effectiveness, text: Hall is now spent.}
  - {rule: base.retreat, text: Hall goes back 12".}
  - {rule: base.retreat, text: 'Hall passes through Webb, and disorders it.'}
  - {rule: base.result, text: Mahone takes the ground.}
- by: confederate
  do: break-through webb
  log:
  - {rule: base.breakthrough, text: Mahone breaks through.}
  - {rule: direct-charge.path, text: 'Mahone charges Webb, over 3.25".'}
  - {rule: direct-charge.outflank, text: 'Mahone starts with 3 stands behind the front of Webb, and outflanks it.'}
  - {rule: batteries.attached, text: 'Cushing''s battery touches Webb, and is one more stand of it.'}
- {by: dice, do: roll 2, chained: true}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Mahone against Webb.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.breakthrough, text: the attacker is breaking through, kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: direct-charge.outflank, text: the defender is outflanked, kind: modifier, value: -3}
  - {rule: base.combat, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.combat, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.combat, text: 'With their modifiers, Mahone has 6 and Webb has 8.', kind: roll}
  - {rule: base.result, text: The charge is checked.}
  - {rule: base.retreat, text: Mahone goes back 2".}
  - {rule: base.turn, text: 'Turn 1: Union', kind: heading}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 6 +2, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Webb is fresh, kind: modifier, value: 2}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Hall rolls 1 −2, and quits the field.'}
  - {rule: base.manoeuvre, text: Hall is spent, kind: modifier, value: -2}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 10 +2, and is free to move.'}
  - {rule: base.manoeuvre, text: Harrow is fresh, kind: modifier, value: 2}
- {by: union, do: hold webb}
- {by: union, do: hold harrow}
- {by: union, do: hold cushing}
- {by: union, do: end}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wright fires at Webb with 6 stands, at half effect: 3 points.'}
  - {rule: base.fire, text: 'Mahone fires at Webb with 5 stands, at half effect: 4 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 7 points.}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: Webb is disordered.}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wright with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Cushing''s battery fires at Wright at 2.17": 10 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 4 stands: 2 points.'}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wright comes to 12.5 points.}
  - {rule: base.fire-roll, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.fire-roll, text: Wright is disordered.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.fire-roll, text: Mahone is unharmed.}
  - {rule: base.turn, text: 'Turn 2: Confederate', kind: heading}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 2 +4, and rallies.'}
  - {rule: base.manoeuvre, text: Wright is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 6 +3, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 8 +3, rallies and is free to move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 6 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- {by: confederate, do: hold wilcox}
- by: confederate
  do: charge mahone webb
  log:
  - {rule: direct-charge.path, text: 'Mahone charges Webb, over 2".'}
  - {rule: direct-charge.outflank, text: 'Mahone starts with 3 stands behind the front of Webb, and outflanks it.'}
- {by: confederate, do: 'go posey 10.08,10.62', log: [{rule: base.move, text: Posey moves 5".}]}
- {by: confederate, do: hold posey}
- {by: confederate, do: attach anderson mahone, log: [{rule: base.leaders, text: Anderson joins Mahone.}]}
- by: confederate
  do: end
  log: [{rule: batteries.attached, text: 'Cushing''s battery touches Webb, and is one more stand of it.'}]
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Mahone with 1 stand, at half effect: 0.5 points.'}
  - {rule: base.fire, text: 'Webb fires at Wright with 4 stands, at half effect: 2 points.'}
  - {rule: base.fire, text: 'Cushing''s battery fires at Wright at 2.17": 10 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 6 stands: 3.5 points.'}
  - {rule: base.enfilade, text: That counts double for 1 stand in enfilade.}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wright comes to 12 points.}
  - {rule: base.fire-roll, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.fire-roll, text: 'Wright is disordered, and loses 1 stand.'}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 4 points.}
  - {rule: base.fire-roll, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wright fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Webb with 5 stands, at half effect: 4 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
  - {rule: base.fire, text: 'Posey fires at Cushing''s battery with 4 stands: 3.5 points.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 6.5 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Webb is unharmed.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Cushing's battery comes to 3.5 points.}
  - {rule: base.fire-roll, text: Cushing's battery has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Cushing's battery is unharmed.}
- {by: dice, do: roll 2, chained: true}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Mahone against Webb.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: contact-fire.first, text: the attacker was disordered by the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: direct-charge.outflank, text: the defender is outflanked, kind: modifier, value: -3}
  - {rule: base.combat, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.combat, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.combat, text: 'With their modifiers, Mahone has 5 and Webb has 6.', kind: roll}
  - {rule: base.result, text: The charge is checked.}
  - {rule: base.retreat, text: Mahone goes back 2".}
  - {rule: base.turn, text: 'Turn 2: Union', kind: heading}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 5 +2, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Webb is fresh, kind: modifier, value: 2}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 10 +2, and is free to move.'}
  - {rule: base.manoeuvre, text: Harrow is fresh, kind: modifier, value: 2}
- {by: union, do: hold webb}
- {by: union, do: hold harrow}
- {by: union, do: wheel cushing 151.92, log: [{rule: base.wheel, text: Cushing's battery wheels 28° to the left.}]}
- {by: union, do: hold cushing}
- {by: union, do: end}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wright fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Webb with 5 stands, at half effect: 4 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
  - {rule: base.fire, text: 'Posey fires at Cushing''s battery with 4 stands: 3.5 points.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 6.5 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Webb is unharmed.}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Cushing's battery comes to 3.5 points.}
  - {rule: base.fire-roll, text: Cushing's battery has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 1., kind: roll, face: "1"}
  - {rule: base.fire-roll, text: Cushing's battery is unharmed.}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wright with 5 stands: 5 points.'}
  - {rule: base.fire, text: 'Cushing''s battery fires at Wright at 2": 10 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 4 stands: 2 points.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wright comes to 15 points.}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: 'Wright is disordered, and loses 1 stand.'}
  - {rule: base.effectiveness, text: Wright is now worn.}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
  - {rule: base.turn, text: 'Turn 3: Confederate', kind: heading}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 7 +1, rallies and has half a move.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 9 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 9 +4, rallies and is free to move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 2 +3, and has half a move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- {by: confederate, do: hold wright}
- by: confederate
  do: charge wilcox webb
  log:
  - {rule: direct-charge.path, text: 'Wilcox charges Webb, over 2.75".'}
  - {rule: base.friends, text: Wilcox pays 3" to pass through Wright.}
  - {rule: base.ground, text: Wilcox is slowed by a wall.}
- by: confederate
  do: charge posey webb wheel
  log: [{rule: direct-charge.path, text: 'Posey wheels and charges Webb, over 2.32".'}]
- {by: confederate, do: hold mahone}
- {by: confederate, do: attach anderson posey, log: [{rule: base.leaders, text: Anderson joins Posey.}]}
- by: confederate
  do: end
  log:
  - {rule: support.behind, text: 'Wright supports Wilcox: it has 4 stands directly behind, 0.77" from the clash line.'}
  - {rule: support.second-rank, text: 'Wright is the second rank, and adds its 4 stands.'}
  - {rule: batteries.attached, text: 'Cushing''s battery touches Webb, and is one more stand of it.'}
  - {rule: direct-charge.together, text: "2 brigades reach Webb together, with 13 stands."}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wilcox with 5 stands: 5 points.'}
  - {rule: base.fire, text: 'Cushing''s battery fires at Posey at 0.39": 10 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 4 stands: 2 points.'}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wilcox comes to 5 points.}
  - {rule: base.fire-roll, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.fire-roll, text: Wilcox is disordered.}
  - {rule: support.fate, text: Wright is disordered with Wilcox.}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
  - {rule: base.ammunition, text: Harrow is low on ammunition.}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Posey comes to 10 points.}
  - {rule: base.fire-roll, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.fire-roll, text: Posey is disordered.}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wright fires at Webb with 4 stands, at half effect: 2 points.'}
  - {rule: base.fire, text: 'Wilcox fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Webb with 4 stands, at half effect: 3.5 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
  - {rule: base.fire, text: 'Posey fires at Cushing''s battery with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Posey fires at Webb with 1 stand, at half effect: 0.5 points.'}
  - {rule: contact-fire.arc, text: Posey has 2 stands with none of its targets in arc.}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 8.5 points.}
  - {rule: base.fire-roll, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.fire-roll, text: Webb is unharmed.}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Cushing's battery comes to 2.5 points.}
  - {rule: base.fire-roll, text: Cushing's battery has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.gun-hits, text: Cushing's battery is silenced.}
  - {rule: base.ammunition, text: Posey is low on ammunition.}
- {by: dice, do: roll 3, chained: true}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Posey against Webb.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: contact-fire.first, text: the attacker was disordered by the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.behind, text: the attacker is supported from behind, kind: modifier, value: 1}
  - {rule: support.once, text: 'The attacker has support from 2 brigades, which counts once.'}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: 'the defender is outnumbered, by 17 stands to 6', kind: modifier, value: -2}
  - {rule: base.combat, text: the defender holds a wall, kind: modifier, value: 1}
  - {rule: base.combat, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.combat, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.combat, text: 'With their modifiers, Posey has 7 and Webb has 9.', kind: roll}
  - {rule: base.result, text: The charge is checked.}
  - {rule: support.fate, text: Wright shares the result with Posey.}
  - {rule: support.fate, text: Wilcox shares the result with Posey.}
  - {rule: base.retreat, text: Posey goes back 2".}
  - {rule: base.retreat, text: Wright goes back 2".}
  - {rule: base.retreat, text: Wilcox goes back 2".}
  - {rule: base.turn, text: 'Turn 3: Union', kind: heading}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 6 +2, and is free to move.'}
  - {rule: base.manoeuvre, text: Webb is fresh, kind: modifier, value: 2}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 9 +2, and is free to move.'}
  - {rule: base.manoeuvre, text: Harrow is fresh, kind: modifier, value: 2}
- {by: union, do: hold webb}
- {by: union, do: hold harrow}
- {by: union, do: hold cushing}
- {by: union, do: end}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wilcox fires at Webb with 5 stands, at half effect: 2.5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Webb with 5 stands, at half effect: 4 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
  - {rule: base.fire, text: 'Posey fires at Cushing''s battery with 4 stands, at half effect: 2 points.'}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 6.5 points.}
  - {rule: base.fire-roll, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.fire-roll, text: 'Webb is disordered, and loses 1 stand.'}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Cushing's battery comes to 2 points.}
  - {rule: base.fire-roll, text: Cushing's battery has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.fire-roll, text: Cushing's battery is unharmed.}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wilcox with 4 stands, at half effect: 2 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 4 stands, at half effect: 1 point.'}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wilcox comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 7., kind: roll, face: "7"}
  - {rule: base.fire-roll, text: Wilcox is unharmed.}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 1 point.}
  - {rule: base.fire-roll, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
  - {rule: base.ammunition, text: Harrow is low on ammunition.}
  - {rule: base.turn, text: 'Turn 4: Confederate', kind: heading}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 5 +1, and rallies.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 8 +3, rallies and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 4 +3, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 5 +4, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: confederate
  do: charge wilcox webb
  log:
  - {rule: direct-charge.path, text: 'Wilcox charges Webb, over 2".'}
  - {rule: base.ground, text: Wilcox is slowed by a wall.}
- by: confederate
  do: charge posey cushing
  log: [{rule: direct-charge.path, text: 'Posey charges Cushing''s battery, over 2".'}]
- {by: confederate, do: hold mahone}
- {by: confederate, do: hold anderson}
- by: confederate
  do: end
  log:
  - {rule: batteries.alone, text: 'Cushing''s battery touches no friendly foot, and fights as worn.'}
  - {rule: base.fire, text: 'Webb fires at Wilcox with 4 stands, at half effect: 2 points.'}
  - {rule: base.fire, text: 'Harrow fires at Mahone with 4 stands, at half effect: 1 point.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wilcox comes to 2 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Wilcox is unharmed.}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 1 point.}
  - {rule: base.fire-roll, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
- by: confederate
  do: fire
  log:
  - {rule: base.fire, text: 'Wilcox fires at Webb with 4 stands: 4 points.'}
  - {rule: contact-fire.arc, text: Wilcox has 1 stand with none of its targets in arc.}
  - {rule: base.fire, text: 'Mahone fires at Webb with 3 stands, at half effect: 3 points.'}
  - {rule: base.enfilade, text: That counts double for 3 stands in enfilade.}
  - {rule: base.fire, text: 'Posey fires at Cushing''s battery with 5 stands, at half effect: 2.5 points.'}
  - {rule: contact-fire.arc, text: Posey has 3 stands with none of its targets in arc.}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 7 points.}
  - {rule: base.fire-roll, text: Webb has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.fire-roll, text: 'Webb is disordered, and loses 1 stand.'}
  - {rule: base.effectiveness, text: Webb is now worn.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Cushing's battery comes to 2.5 points.}
  - {rule: base.fire-roll, text: Cushing's battery has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.fire-roll, text: Cushing's battery is unharmed.}
- {by: dice, do: roll 4, chained: true}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Wilcox against Webb.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: contact-fire.frozen, text: 'The defender is worn by now, but fights as it was at contact: fresh.'}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: base.combat, text: the defender lost 1 stand to the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: 'the defender is outnumbered, by 5 stands to 3', kind: modifier, value: -1}
  - {rule: base.combat, text: the defender holds a wall, kind: modifier, value: 1}
  - {rule: base.combat, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.combat, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.combat, text: 'With their modifiers, Wilcox has 7 and Webb has 3.', kind: roll}
  - {rule: base.result, text: Webb is driven back.}
  - {rule: base.result, text: Webb loses a stand.}
  - {rule: base.effectiveness, text: Webb is now spent.}
  - {rule: base.retreat, text: Webb goes back 9.75".}
  - {rule: base.retreat, text: 'Webb passes through Harrow, and disorders it.'}
  - {rule: base.result, text: Wilcox takes the ground.}
- {by: confederate, do: halt}
- {by: dice, do: roll 6, chained: true}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Posey against Cushing''s battery.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.own-rank, text: the attacker is in a supported line, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: base.combat, text: 'the defender is outnumbered, by 8 stands to 1', kind: modifier, value: -3}
  - {rule: base.combat, text: the defender holds a wall, kind: modifier, value: 1}
  - {rule: base.combat, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.combat, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.combat, text: 'With their modifiers, Posey has 11 and Cushing''s battery has -1.', kind: roll}
  - {rule: base.result, text: 'Cushing''s battery is swept from the field, and routs.'}
  - {rule: base.result, text: Cushing's battery loses a stand.}
  - {rule: base.effectiveness, text: Cushing's battery is destroyed.}
  - {rule: base.result, text: Posey takes the ground.}
- by: confederate
  do: go-on
  log:
  - {rule: base.breakthrough, text: Posey breaks through.}
  - {rule: base.breakthrough, text: Posey goes on for 0.21".}
  - {rule: base.victory, text: The Confederate army takes the wall.}
  - {rule: base.turn, text: 'Turn 4: Union', kind: heading}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 6 −2, and holds.'}
  - {rule: base.manoeuvre, text: Webb is spent, kind: modifier, value: -2}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 8 +2, rallies and is free to move.'}
  - {rule: base.manoeuvre, text: Harrow is fresh, kind: modifier, value: 2}
- {by: union, do: hold harrow}
- {by: union, do: end, log: [{rule: base.fire, text: 'Harrow fires at Mahone with 4 stands, at half effect: 1 point.'}]}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 1 point.}
  - {rule: base.fire-roll, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.fire-roll, text: Mahone is disordered.}
  - {rule: base.turn, text: 'Turn 5: Confederate', kind: heading}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 3 +1, and holds.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 5 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 4 +3, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 6 +4, and is free to move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: confederate
  do: charge wilcox harrow
  log: [{rule: direct-charge.path, text: 'Wilcox charges Harrow, over 8.25".'}]
- {by: confederate, do: support posey wilcox, log: [{rule: support.behind, text: Posey moves up behind Wilcox.}]}
- {by: confederate, do: wheel mahone 315, log: [{rule: base.wheel, text: Mahone wheels 45° to the right.}]}
- {by: confederate, do: 'go mahone 17.23,19.5', log: [{rule: base.move, text: Mahone moves 2.07".}]}
- {by: confederate, do: attach anderson wilcox, log: [{rule: base.leaders, text: Anderson joins Wilcox.}]}
- by: confederate
  do: end
  log:
  - {rule: support.behind, text: 'Webb supports Harrow: it has 2 stands directly behind, 0.75" from the clash line.'}
  - {rule: support.second-rank, text: 'Webb is the second rank, and adds its 2 stands.'}
  - {rule: support.behind, text: 'Posey supports Wilcox: it has 8 stands directly behind, 0.75" from the clash line.'}
  - {rule: support.second-rank, text: 'Posey adds only its front rank, of 4 stands.'}
- by: union
  do: fire
  log:
  - {rule: base.fire, text: 'Webb fires at Wilcox with 2 stands, at half effect: 1 point.'}
  - {rule: base.fire, text: 'Harrow fires at Wilcox with 6 stands, at half effect: 3 points.'}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wilcox comes to 4 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Wilcox is unharmed.}
  - {rule: base.fire, text: 'Wilcox fires at Harrow with 5 stands: 5 points.'}
  - {rule: base.fire, text: 'Mahone fires at Harrow with 2 stands: 1 point.'}
  - {rule: base.fire, text: 'Posey fires at Harrow with 4 stands, at half effect: 2 points.'}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Harrow comes to 8 points.}
  - {rule: base.fire-roll, text: The die shows 8., kind: roll, face: "8"}
  - {rule: base.fire-roll, text: Harrow is disordered.}
  - {rule: support.losses, text: 'Harrow loses a stand, as the leading brigade.'}
- {by: dice, do: roll 4, chained: true}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Wilcox against Harrow.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.behind, text: the attacker is supported from behind, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: contact-fire.first, text: the defender was disordered by the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: the defender lost 1 stand to the fire, kind: modifier, value: -1}
  - {rule: support.behind, text: the defender is supported from behind, kind: modifier, value: 1}
  - {rule: base.combat, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.combat, text: The die shows 2., kind: roll, face: "2"}
  - {rule: base.combat, text: 'With their modifiers, Wilcox has 9 and Harrow has 3.', kind: roll}
  - {rule: base.result, text: Harrow is driven back.}
  - {rule: support.fate, text: Webb shares the result with Harrow.}
  - {rule: support.losses, text: 'Webb loses a stand in its turn, as the supporter.'}
  - {rule: base.retreat, text: Webb goes back 3".}
  - {rule: base.retreat, text: Harrow goes back 2.25".}
  - {rule: base.result, text: Wilcox takes the ground.}
  - {rule: base.result, text: Posey follows.}
  - {rule: support.fate, text: Posey shares the result with Wilcox.}
- by: confederate
  do: break-through harrow
  log:
  - {rule: base.breakthrough, text: Wilcox breaks through.}
  - {rule: direct-charge.path, text: 'Wilcox charges Harrow, over 1.5".'}
  - {rule: support.behind, text: Posey moves up behind Wilcox.}
  - {rule: neighbours.incidental, text: 'Webb is incidental, with 0 of its 1 stand in front of the enemy. It adds up to 1.'}
  - {rule: support.behind, text: 'Posey supports Wilcox: it has 8 stands directly behind, 0.75" from the clash line.'}
  - {rule: support.second-rank, text: 'Posey adds only its front rank, of 4 stands.'}
- {by: dice, do: roll 3, chained: true}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Wilcox against Harrow.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.behind, text: the attacker is supported from behind, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.breakthrough, text: the attacker is breaking through, kind: modifier, value: 1}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: base.combat, text: the defender lost 1 stand to the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: 'the defender is outnumbered, by 9 stands to 6', kind: modifier, value: -1}
  - {rule: base.combat, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.combat, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.combat, text: 'With their modifiers, Wilcox has 9 and Harrow has 9.', kind: roll}
  - {rule: base.struggle, text: 'It is a desperate struggle, and both sides are disordered.'}
  - {rule: base.result, text: Wilcox loses a stand.}
  - {rule: base.result, text: Harrow loses a stand.}
  - {rule: base.effectiveness, text: Harrow is now worn.}
- {by: dice, do: roll 9, chained: true}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.combat, text: 'Close combat: Wilcox against Harrow.'}
  - {rule: base.combat, text: the attacker is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the attacker is disordered, kind: modifier, value: -1}
  - {rule: base.combat, text: the attacker has Anderson with it, kind: modifier, value: 1}
  - {rule: support.behind, text: the attacker is supported from behind, kind: modifier, value: 1}
  - {rule: base.combat, text: 'the attacker is Confederate, and charges on foot', kind: modifier, value: 1}
  - {rule: base.breakthrough, text: the attacker is breaking through, kind: modifier, value: 1}
  - {rule: contact-fire.frozen, text: 'The defender is worn by now, but fights as it was at contact: fresh.'}
  - {rule: base.combat, text: the defender is fresh, kind: modifier, value: 2}
  - {rule: base.combat, text: the defender is disordered, kind: modifier, value: -1}
  - {rule: base.combat, text: the defender lost 1 stand to the fire, kind: modifier, value: -1}
  - {rule: base.combat, text: 'the defender is outnumbered, by 8 stands to 5', kind: modifier, value: -1}
  - {rule: base.combat, text: The die shows 9., kind: roll, face: "9"}
  - {rule: base.combat, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.combat, text: 'With their modifiers, Wilcox has 14 and Harrow has 9.', kind: roll}
  - {rule: base.result, text: Harrow is driven back.}
  - {rule: base.result, text: Harrow loses a stand.}
  - {rule: base.effectiveness, text: Harrow is now spent.}
  - {rule: base.retreat, text: Harrow goes back 8.85".}
  - {rule: base.result, text: Wilcox takes the ground.}
  - {rule: base.result, text: Posey follows.}
  - {rule: base.turn, text: 'Turn 5: Union', kind: heading}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 9 −2, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Webb is spent, kind: modifier, value: -2}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 9 −2, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Harrow is spent, kind: modifier, value: -2}
- {by: union, do: hold webb}
- {by: union, do: 'go harrow 32,25.25', log: [{rule: base.move, text: 'Harrow wheels, and moves 0.6".'}]}
- {by: union, do: end, log: [{rule: base.fire, text: 'Webb fires at Posey with 1 stand: 1 point.'}]}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Posey comes to 1 point.}
  - {rule: base.fire-roll, text: The die shows 4., kind: roll, face: "4"}
  - {rule: base.fire-roll, text: Posey is unharmed.}
  - {rule: base.turn, text: 'Turn 6: Confederate', kind: heading}
- by: dice
  do: roll 2
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 2 +1, and holds.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 4 +4, rallies and has half a move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is with it, kind: modifier, value: 2}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 9 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 7
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 7 +3, rallies and is free to move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- {by: confederate, do: 'go posey 15,24', log: [{rule: base.move, text: Posey moves 1.35".}]}
- {by: confederate, do: hold posey}
- {by: confederate, do: hold wilcox}
- {by: confederate, do: hold mahone}
- {by: confederate, do: 'go anderson 16.26,15.62', log: [{rule: base.move, text: Anderson moves 9.71".}]}
- {by: confederate, do: hold anderson}
- {by: confederate, do: end, log: [{rule: base.fire, text: 'Webb fires at Posey with 1 stand: 1 point.'}]}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Posey comes to 1 point.}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: Posey is unharmed.}
  - {rule: base.fire, text: 'Posey fires at Webb with 1 stand, at half effect: 0.5 points.'}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Webb comes to 0.5 points.}
  - {rule: base.fire-roll, text: The die shows 10., kind: roll, face: "10"}
  - {rule: base.fire-roll, text: Webb is disordered.}
  - {rule: base.ammunition, text: Posey is low on ammunition.}
  - {rule: base.turn, text: 'Turn 6: Union', kind: heading}
- by: dice
  do: roll 1
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Webb rolls 1 −2, and quits the field.'}
  - {rule: base.manoeuvre, text: Webb is spent, kind: modifier, value: -2}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 10 −2, and is free to move.'}
  - {rule: base.manoeuvre, text: Harrow is spent, kind: modifier, value: -2}
- {by: union, do: 'go harrow 31.37,26', log: [{rule: base.move, text: Harrow moves 1.63".}]}
- {by: union, do: hold harrow}
- by: union
  do: end
  log:
  - {rule: base.victory, text: The Confederate army takes the lane.}
  - {rule: base.turn, text: 'Turn 7: Confederate', kind: heading}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 10 +1, and is free to move.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 9 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 8
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 8 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 5 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- {by: confederate, do: wheel mahone 15.99, log: [{rule: base.wheel, text: Mahone wheels 61° to the right.}]}
- {by: confederate, do: 'go mahone 15,25.25', log: [{rule: base.move, text: Mahone moves 2.13".}]}
- {by: confederate, do: hold mahone}
- {by: confederate, do: hold posey}
- {by: confederate, do: hold wilcox}
- by: confederate
  do: go wright 15,25.25
  log: [{rule: base.move, text: Wright moves 10.74".}, {rule: base.ground, text: Wright is slowed by a wall.}]
- {by: confederate, do: hold wright}
- {by: confederate, do: hold anderson}
- by: confederate
  do: end
  log: [{rule: base.ammunition, text: Posey is fit to fire again.}, {rule: base.turn, text: 'Turn 7: Union', kind: heading}]
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 4 −2, and keeps out of musket range.'}
  - {rule: base.manoeuvre, text: Harrow is spent, kind: modifier, value: -2}
- by: union
  do: end
  log:
  - {rule: base.ammunition, text: Harrow is fit to fire again.}
  - {rule: base.turn, text: 'Turn 8: Confederate', kind: heading}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wright rolls 10 +1, and is free to move.'}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 10
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Wilcox rolls 10 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Wilcox is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 9
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Mahone rolls 9 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Mahone is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Posey rolls 4 +3, and is free to move.'}
  - {rule: base.manoeuvre, text: Posey is fresh, kind: modifier, value: 2}
  - {rule: base.leaders, text: Anderson is near, kind: modifier, value: 1}
- {by: confederate, do: hold mahone}
- {by: confederate, do: hold posey}
- {by: confederate, do: hold wilcox}
- by: confederate
  do: go wright 15,25.25
  log: [{rule: base.move, text: Wright moves 4.51".}, {rule: base.friends, text: Wright pays 3" to pass through Mahone.}]
- {by: confederate, do: hold wright}
- {by: confederate, do: 'go anderson 14.97,20.3', log: [{rule: base.move, text: Anderson moves 4.85".}]}
- {by: confederate, do: hold anderson}
- {by: confederate, do: end, log: [{rule: base.turn, text: 'Turn 8: Union', kind: heading}]}
- by: dice
  do: roll 4
  chained: true
  log:
  - {rule: base.manoeuvre, text: 'Harrow rolls 4 −2, and keeps out of musket range.'}
  - {rule: base.manoeuvre, text: Harrow is spent, kind: modifier, value: -2}
- {by: union, do: end, log: [{rule: base.victory, text: 'The Confederate army wins, by 15 points to 7.'}]}
position:
  units:
  - {id: anderson, name: Anderson, side: confederate, type: leader, at: [14.97, 20.3]}
  - id: wright
    name: Wright
    side: confederate
    type: infantry
    stands: 4
    at: [15, 25.25]
    facing: 0
    worn-at: 4
    spent-at: 3
  - id: wilcox
    name: Wilcox
    side: confederate
    type: infantry
    stands: 4
    at: [15, 26]
    facing: 0
    worn-at: 3
    spent-at: 2
  - id: mahone
    name: Mahone
    side: confederate
    type: infantry
    stands: 5
    at: [15.99974, 21.81131]
    facing: 15.99
    worn-at: 3
    spent-at: 2
  - {id: webb, name: Webb, side: union, type: infantry, stands: 0, worn-at: 3, spent-at: 2}
  - {id: cushing, name: Cushing's battery, side: union, type: artillery, stands: 0}
  - {id: hall, name: Hall, side: union, type: infantry, stands: 0, worn-at: 3, spent-at: 2}
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 3, at: [27.78345, 24.53868], facing: 76.96, worn-at: 4, spent-at: 3}
  - id: posey
    name: Posey
    side: confederate
    type: infantry
    stands: 8
    at: [15, 24]
    facing: 0
    formation: supported-line
    worn-at: 6
    spent-at: 4
  state: {turn: 8, to-play: union, held: [confederate, confederate], winner: confederate}
