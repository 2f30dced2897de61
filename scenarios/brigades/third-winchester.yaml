format: 1
name: Third Winchester
date: 1864-09-19
minutes: 60
briefing: |
  It is late afternoon north of Winchester. Early's line has held all day, and is bent into an L. Now Crook's infantry is across Red Bud Run, and two divisions of Union cavalry are coming down the Valley Pike onto the open Confederate left.

  The Union moves first. Its horse is fast and can ride round a flank, but is a dense target. It needs Fort Collier, the Hackwood farm and the edge of the town within eight turns. The Confederates start with 9 points, and win by giving ground slowly. South is at the top of the table.
rules: brigades
sides: [union, confederate]
turns: 8
points: {confederate: 9}
objectives:
  - {name: Fort Collier, at: [36, 22], points: 3}
  - {name: the Hackwood farm, at: [13, 21], points: 2}
  - {name: Winchester, at: [32, 33], points: 4}
map:
  width: 56
  depth: 40
  ground:
    - {kind: hill, name: Star Fort heights, points: [[46, 22], [53, 20], [56, 23], [56, 33], [49, 32], [45, 27]]}
    - {kind: hill, name: Smithfield, points: [[16, 26], [26, 25], [28, 28.5], [25, 31.5], [17, 31]]}
    - {kind: woods, name: Second Woods, points: [[0, 17], [4, 16.5], [6, 20], [5.5, 26], [0, 27]]}
    - {kind: woods, points: [[48, 5], [56, 4], [56, 11], [51, 11.5]]}
    - {kind: field, points: [[21, 11], [29, 10.5], [29.5, 17], [21.5, 17.5]]}
    - {kind: building, name: Winchester, points: [[27, 35], [38, 34.6], [39, 40], [26, 40]]}
    - {kind: building, points: [[10.5, 22.6], [13, 22.6], [13, 24.4], [10.5, 24.4]]}
    - {kind: rough, name: Red Bud swamp, points: [[0, 12], [4, 11.6], [7, 12.8], [4, 14.4], [0, 14.6]]}
    - {kind: road, name: Valley Pike, points: [[41, 0], [40.5, 14], [39.5, 24], [34, 34], [33, 40]]}
    - {kind: stream, name: Red Bud Run, points: [[0, 13], [7, 12.8], [14, 13.6], [19, 12.8]]}
    - {kind: wall, points: [[8, 20.2], [22, 20.2]]}
    - {kind: fieldwork, points: [[34.6, 22.6], [35, 21], [37, 21], [37.4, 22.6]]}
units:
  - {id: crook, name: Crook, side: union, type: leader, at: [15, 3]}
  - {id: wells, name: Wells, side: union, type: infantry, stands: 6, at: [11, 9], leader: crook}
  - {id: harris, name: Harris, side: union, type: infantry, stands: 6, at: [11, 7], leader: crook}
  - {id: hayes, name: Hayes, side: union, type: infantry, stands: 8, at: [19, 8.5], formation: supported-line, leader: crook}
  - {id: dupont, name: Du Pont's battery, side: union, type: artillery, at: [24, 7]}
  - {id: torbert, name: Torbert, side: union, type: leader, at: [38, 1.5]}
  - {id: custer, name: Custer, side: union, type: cavalry, stands: 6, at: [29, 5], leader: torbert}
  - {id: lowell, name: Lowell, side: union, type: cavalry, stands: 4, at: [35, 5], leader: torbert}
  - {id: devin, name: Devin, side: union, type: cavalry, stands: 5, at: [35, 3], leader: torbert}
  - {id: schoonmaker, name: Schoonmaker, side: union, type: cavalry, stands: 5, at: [44, 4], leader: torbert}
  - {id: taylor, name: Taylor's battery, side: union, type: horse-artillery, at: [40, 4], limbered: yes}
  - {id: breckinridge, name: Breckinridge, side: confederate, type: leader, at: [27, 30]}
  - {id: atkinson, name: Atkinson, side: confederate, type: infantry, stands: 5, at: [11.5, 20.5], leader: breckinridge}
  - {id: patton, name: Patton, side: confederate, type: infantry, stands: 5, at: [18, 20.5], leader: breckinridge}
  - {id: forsberg, name: Forsberg, side: confederate, type: infantry, stands: 5, at: [25, 25.8], leader: breckinridge}
  - {id: smith, name: Smith, side: confederate, type: infantry, stands: 5, at: [32, 31], leader: breckinridge}
  - {id: king, name: King's battery, side: confederate, type: artillery, at: [21, 20.5]}
  - {id: chapman, name: Chapman's battery, side: confederate, type: artillery, at: [36, 21.3]}
  - {id: fitz-lee, name: Fitz Lee, side: confederate, type: leader, at: [42, 29]}
  - {id: payne, name: Payne, side: confederate, type: cavalry, stands: 4, at: [43, 24], leader: fitz-lee}
  - {id: mccausland, name: McCausland, side: confederate, type: dismounted-cavalry, stands: 4, at: [31.5, 22], leader: fitz-lee}
