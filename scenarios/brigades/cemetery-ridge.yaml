format: 1
name: Cemetery Ridge
date: 1863-07-02
minutes: 75
briefing: |
  It is early evening on the second day at Gettysburg. Longstreet has broken the Union left, and the attack rolls north to Anderson's division. Wilcox, Lang and Wright are ready to cross the Emmitsburg Road, with Barksdale on their right and Posey and Mahone yet to stir. Humphreys' men still hang on along the road, and behind them Hancock's line on the ridge is thin.

  The Confederates move first. They need the ridge: the Copse of Trees, the Hummelbaugh farm and Ziegler's Grove are worth points, as are worn, spent and lost brigades. The Union starts four points ahead, wins by holding on for eight turns, and gets Stannard's Vermonters in turn 4. West is at the bottom of the table.
rules: brigades
sides: [confederate, union]
turns: 8
points: {union: 4}
objectives:
  - {name: Ziegler's Grove, at: [9, 30], points: 3}
  - {name: the Copse of Trees, at: [24, 30.5], points: 4}
  - {name: the Hummelbaugh farm, at: [38, 31], points: 3}
  - {name: the Klingel farm, at: [44, 19], points: 2}
map:
  width: 60
  depth: 42
  ground:
    - {kind: hill, name: Seminary Ridge, points: [[0, 1], [14, 0.5], [34, 0], [48, 0.5], [50, 4], [44, 7], [28, 7.8], [12, 8], [0, 8.5]]}
    - {kind: hill, name: Cemetery Ridge, points: [[0, 26.5], [10, 27], [22, 27.6], [34, 28.4], [46, 29.5], [52, 32], [47, 35], [30, 35.5], [12, 37], [0, 38]]}
    - {kind: woods, name: Spangler's Woods, points: [[22, 0], [35, 0], [35.5, 2.4], [31, 3.6], [25, 3.4], [21.5, 2]]}
    - {kind: woods, name: Pitzer's Woods, points: [[51, 0], [60, 0], [60, 4.5], [56, 5], [52, 3.5]]}
    - {kind: woods, points: [[5.5, 31.5], [9, 31.2], [10, 33.5], [8, 35], [5, 34]]}
    - {kind: woods, points: [[23, 32], [25, 31.8], [25.6, 33.4], [24, 34.2], [22.6, 33.4]]}
    - {kind: field, points: [[17, 11], [30, 10.5], [31, 17], [18, 18]]}
    - {kind: field, name: Peach Orchard, points: [[54, 12.5], [60, 11.5], [60, 17], [55, 17.5]]}
    - {kind: rough, name: Plum Run thicket, points: [[42, 24], [50, 23], [56, 24], [55.5, 26], [48, 26], [42.5, 25.6]]}
    - {kind: building, name: Bliss farm, points: [[9, 15.5], [11.5, 15.3], [11.7, 17.3], [9.2, 17.5]]}
    - {kind: building, name: Codori farm, points: [[29, 22.4], [31, 22.1], [31.2, 23.7], [29.2, 24]]}
    - {kind: road, name: Emmitsburg Road, points: [[0, 25], [14, 23.4], [30, 21], [45, 18], [60, 14.5]]}
    - {kind: road, name: Taneytown Road, points: [[0, 39], [20, 38.6], [40, 38.4], [60, 39.5]]}
    - {kind: fence, points: [[2, 23.8], [14, 22.4], [27, 20.5]]}
    - {kind: wall, points: [[5, 28.9], [18.5, 28.9], [19, 28.4], [29, 28.4]]}
    - {kind: stream, name: Plum Run, points: [[39, 25], [46, 24.8], [53, 24.9], [60, 26]]}
units:
  - {id: anderson, name: Anderson, side: confederate, type: leader, at: [27, 5]}
  - {id: mahone, name: Mahone, side: confederate, type: infantry, stands: 8, at: [9, 6], leader: anderson}
  - {id: posey, name: Posey, side: confederate, type: infantry, stands: 7, at: [16, 9], leader: anderson}
  - {id: wright, name: Wright, side: confederate, type: infantry, stands: 7, at: [26, 9], leader: anderson}
  - {id: thomas, name: Thomas, side: confederate, type: infantry, stands: 6, at: [26, 7], leader: anderson}
  - {id: lang, name: Lang, side: confederate, type: infantry, stands: 4, at: [35, 8], leader: anderson}
  - {id: wilcox, name: Wilcox, side: confederate, type: infantry, stands: 9, at: [43, 7.5], leader: anderson}
  - {id: barksdale, name: Barksdale, side: confederate, type: infantry, stands: 8, at: [52, 8], formation: supported-line, facing: 350, leader: anderson}
  - {id: lane, name: Lane's battery, side: confederate, type: artillery, at: [21, 8]}
  - {id: patterson, name: Patterson's battery, side: confederate, type: artillery, at: [31.5, 8]}
  - {id: hancock, name: Hancock, side: union, type: leader, at: [29, 35]}
  - {id: smyth, name: Smyth, side: union, type: infantry, stands: 6, at: [11, 29.2]}
  - {id: webb, name: Webb, side: union, type: infantry, stands: 5, at: [22, 28.7]}
  - {id: hall, name: Hall, side: union, type: infantry, stands: 4, at: [27.5, 28.7]}
  - {id: harrow, name: Harrow, side: union, type: infantry, stands: 6, at: [29, 32.5]}
  - {id: willard, name: Willard, side: union, type: infantry, stands: 8, at: [39, 31], formation: supported-line}
  - {id: carr, name: Carr, side: union, type: infantry, stands: 6, at: [41, 19], facing: 180, worn-at: 5, spent-at: 3}
  - {id: brewster, name: Brewster, side: union, type: infantry, stands: 5, at: [48, 20], facing: 180, worn-at: 4, spent-at: 3}
  - {id: cushing, name: Cushing's battery, side: union, type: artillery, at: [19, 29.2]}
  - {id: turnbull, name: Turnbull's battery, side: union, type: artillery, at: [35, 20.5]}
  - {id: stannard, name: Stannard, side: union, type: infantry, stands: 8, at: [16, 39], formation: supported-line, arrives: 4}
