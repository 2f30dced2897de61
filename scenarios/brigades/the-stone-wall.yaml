format: 1
name: The Stone Wall
minutes: 20
briefing: |
  A lesson in charging. A Union brigade holds a wall, with a battery touching one end of its line and a small brigade beside the other. The Confederates have eight turns to take the wall and the lane behind it, and the Union starts with 6 points.

  Pick Wright, point at Webb, and read the odds: the clash line, the 1" zone around it, each unit's role and each stand's fire are drawn. Charge, then pick Wilcox and point at Wright to see what support adds. Mahone starts with stands behind the line of the Union front, so he outflanks. Nothing is rolled until you end the move, and Undo takes a charge back.
rules: brigades
sides: [confederate, union]
turns: 8
points: {union: 6}
objectives:
  - {name: the wall, at: [15, 14], points: 3}
  - {name: the lane, at: [15, 24], points: 3}
map:
  width: 32
  depth: 26
  ground:
    - {kind: wall, points: [[9, 13.7], [22, 13.7]]}
    - {kind: woods, points: [[0, 18], [5, 17], [7, 22], [5, 26], [0, 26]]}
    - {kind: road, points: [[7, 26], [12, 24.2], [32, 23]]}
    - {kind: field, points: [[2, 2], [9, 1.5], [9.5, 8], [2.5, 8.5]]}
units:
  - {id: anderson, name: Anderson, side: confederate, type: leader, attached: wright, at: [17, 8]}
  - {id: wright, name: Wright, side: confederate, type: infantry, stands: 6, at: [15, 9]}
  - {id: wilcox, name: Wilcox, side: confederate, type: infantry, stands: 5, at: [15, 8]}
  - {id: mahone, name: Mahone, side: confederate, type: infantry, stands: 5, at: [26, 14.5], facing: 270}
  - {id: webb, name: Webb, side: union, type: infantry, stands: 5, at: [14.5, 14]}
  - {id: cushing, name: Cushing's battery, side: union, type: artillery, at: [11.5, 14]}
  - {id: hall, name: Hall, side: union, type: infantry, stands: 4, at: [19, 14]}
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 6, at: [15, 23]}
  - {id: posey, name: Posey, side: confederate, type: infantry, stands: 8, at: [8, 3], formation: supported-line}
lesson:
  - say: >-
      Each brigade has rolled to see how far it may move. Pick Wright, then point at Webb behind the wall, or tap him once. The odds run through both sides' fire and the close combat. Charge.
    until: direct-charge.path
  - say: >-
      A brigade close behind a charger supports it. Pick Wilcox, and then Wright. If his roll holds him where he is, skip this step.
    until: support.behind
  - say: >-
      Mahone stands behind the line of the Union front, so he outflanks. Pick him, and charge Hall, or skip this if he may not move.
    until: direct-charge.outflank
  - say: >-
      Drag Posey forward, or pick him and then a place. Nothing has been rolled yet, so Undo still works. Press End the move, and then Fire.
    until: base.fire-roll
  - say: >-
      The defender fires first, then you, and then each close combat is one die a side. Losses wear a brigade from fresh to worn to spent. Hold the wall and the lane at the end of turn 8.
house-rules:
  - name: cold-steel
    title: Cold steel
    text: A brigade that is disordered or spent may not charge, and a desperate struggle at a wall goes to the defender.
    default: no
    clauses:
      - {in: charge, when: {disordered: yes}, forbid: yes}
      - {in: charge, when: {rating: spent}, forbid: yes}
      - {in: combat, when: {ground: wall}, change: {struggle: checked}}
