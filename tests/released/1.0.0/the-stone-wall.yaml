record: 1
revision: 1
seed: "1"
dice: seeded
players: [quick, quick]
scenario:
  format: 1
  name: The Stone Wall
  briefing: |
    A lesson in charging. A Union brigade holds a wall, with a battery touching one end of its line and a small brigade beside the other. The Confederates have seven turns to take the wall and the lane behind it, and the Union starts with 5 points.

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
  turns: 7
  first: confederate
  points: {confederate: 0, union: 5}
  confederate: [confederate]
  objectives: [{name: the wall, at: [15, 14], points: 2}, {name: the lane, at: [15, 24], points: 4}]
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
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 4, at: [15, 23], facing: 180, worn-at: 3, spent-at: 2}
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
  - say: The defender fires first, then you, and then each close combat is one die a side. Losses wear a brigade from fresh to worn to spent. Hold the wall and the lane at the end of turn 7.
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
  - {rule: base.fire, text: 'Harrow fires at Mahone with 1 stand: 0.5 points.'}
- by: dice
  do: roll 5
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Wright comes to 6 points.}
  - {rule: base.fire-roll, text: Wright has the cover of a wall, kind: modifier, value: -1}
  - {rule: base.fire-roll, text: The die shows 5., kind: roll, face: "5"}
  - {rule: base.fire-roll, text: Wright is unharmed.}
- by: dice
  do: roll 6
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Mahone comes to 1.5 points.}
  - {rule: base.fire-roll, text: The die shows 6., kind: roll, face: "6"}
  - {rule: base.fire-roll, text: Mahone is unharmed.}
- by: dice
  do: roll 3
  chained: true
  log:
  - {rule: base.fire-roll, text: The fire at Posey comes to 4 points.}
  - {rule: base.fire-roll, text: The die shows 3., kind: roll, face: "3"}
  - {rule: base.fire-roll, text: Posey is unharmed.}
position:
  units:
  - {id: anderson, name: Anderson, side: confederate, type: leader, at: [15, 13.25], attached: wright}
  - id: wright
    name: Wright
    side: confederate
    type: infantry
    stands: 6
    at: [15, 14]
    facing: 0
    worn-at: 4
    spent-at: 3
    marks: [climbing]
    turn: {charges: webb, clash: webb, role: contact}
  - id: wilcox
    name: Wilcox
    side: confederate
    type: infantry
    stands: 5
    at: [15, 13.25]
    facing: 0
    worn-at: 3
    spent-at: 2
    attached: wright
    turn: {clash: webb, role: support}
  - id: mahone
    name: Mahone
    side: confederate
    type: infantry
    stands: 5
    at: [21, 14.5]
    facing: 270
    worn-at: 3
    spent-at: 2
    marks: [outflanking, climbing]
    turn: {charges: hall, clash: hall, role: contact}
  - id: webb
    name: Webb
    side: union
    type: infantry
    stands: 5
    at: [14.5, 14]
    facing: 180
    worn-at: 3
    spent-at: 2
    turn: {clash: webb, role: contact}
  - id: cushing
    name: Cushing's battery
    side: union
    type: artillery
    at: [11.5, 14]
    facing: 180
    attached: webb
    turn: {clash: webb, role: attached}
  - id: hall
    name: Hall
    side: union
    type: infantry
    stands: 4
    at: [19, 14]
    facing: 180
    worn-at: 3
    spent-at: 2
    turn: {clash: hall, role: contact}
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 4, at: [15, 23], facing: 180, worn-at: 3, spent-at: 2}
  - id: posey
    name: Posey
    side: confederate
    type: infantry
    stands: 8
    at: [8.76, 5.8]
    facing: 0
    formation: supported-line
    worn-at: 6
    spent-at: 4
  state: {turn: 1, to-play: confederate, pending: [{step: aim, side: confederate}], held: [union, union]}
