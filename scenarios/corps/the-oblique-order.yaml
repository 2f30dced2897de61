format: 1
name: The Oblique Order
minutes: 10
briefing: |
  A lesson in line against column, best played as the French. A Prussian division stands in line before the village. From the front it counts for far more than its numbers, but its flanks are brittle.

  March a division round its end, and point at the line to see what the odds table makes of it. The Prussians start with 3 points, the village is worth 4, and you have three turns.
rules: corps
sides: [french, prussian]
turns: 3
points: {prussian: 3}
objectives: [{at: E3, points: 4}]
map:
  columns: 9
  rows: 8
  terrain:
    village: [E3]
    woods: [A3, A4, B3, I2]
  roads:
    - [E8, E7, E6, E5, E4, E3, E2, E1]
  places: {E3: the village}
corps:
  - {id: fifth, name: V Corps, level: 9}
  - {id: advance, name: The Advance Guard, level: 7}
units:
  - {id: lannes, name: Lannes, side: french, type: leader, corps: fifth, radius: 5, initiative: 5, at: E7}
  - {id: suchet, name: Suchet, side: french, type: infantry, corps: fifth, strength: 9, morale: 5, at: E7}
  - {id: gazan, name: Gazan, side: french, type: infantry, corps: fifth, strength: 8, morale: 4, at: G6}
  - {id: treilhard, name: Treilhard, side: french, type: cavalry, corps: fifth, strength: 2, morale: 4, at: C6}
  - {id: louis, name: Prince Louis, side: prussian, type: leader, corps: advance, at: E3}
  - {id: muffling, name: Müffling, side: prussian, type: infantry, corps: advance, strength: 8, morale: 3, at: E4, formation: line, facing: 6}
  - {id: bevilaqua, name: Bevilaqua, side: prussian, type: infantry, corps: advance, strength: 4, morale: 3, at: E3}
state:
  held: {prussian: [E3]}
lesson:
  - say: >-
      The bar before the village is Müffling's line. The numbers around it multiply its strength: twice from the front, and only half from a flank. Pick Gazan, and march him to F4, on its flank.
    until: base.move
  - say: >-
      The flag on the village is worth 4 points. Bring Suchet up to D4, on the other flank, and Treilhard to D3.
    until: base.move
  - say: >-
      All moves come before any fighting. When all three have moved, pick Gazan and point at the line, or tap it once, for the odds. Its two flanks add up to ×1, and anyone who joined in from the front would add ×2 to that. Assault.
    until: base.result
  - say: >-
      The die is read on the odds table. A side that is told to retreat rolls against its morale, and may stand and fight on. A winner may have to advance. Answer any question above the map, and end your turn when there is no more to do.
    until: base.turn
  - say: >-
      Each loss raises the French corps' track, beside the map. At 9 the corps is demoralized and you lose. Now go for the village, which shifts the odds a column against you.
house-rules:
  - name: no-forlorn-hopes
    title: No forlorn hopes
    default: no
    clauses:
      - {in: assault, when: {odds: ["1:3", "1:2"]}, forbid: yes}
      - {in: assault, when: {attacker: cavalry, ground: clear, against-line: no}, add: 1}
