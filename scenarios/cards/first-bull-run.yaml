format: 1
name: First Bull Run
date: 1861-07-21
minutes: 40
briefing: |
  Early afternoon. McDowell's flank march has driven the Confederates off Matthews Hill, and his raw brigades are coming down to Young's Branch. Beyond it, on the back of Henry Hill, Jackson's Virginians stand while the beaten regiments rally behind them.

  The Union moves first and must win before the last turn ends. It needs six flags, and the Henry House and the Robinson House count as one each while it holds them. The Confederates need six too, or only to hold out. Stuart's horsemen wait on their left for an open flank.
rules: cards
sides: [union, confederate]
attacker: union
turns: 16
flags: 6
hand: {union: 5, confederate: 5}
objectives:
  - {at: G4, for: union}
  - {at: E4, for: union}
# Seen from the north: Bull Run is on the Union's left.
map:
  columns: 13
  rows: 9
  terrain:
    hill: [F3, G3, H3, F4, G4, K3, K4, G8, H8, K8]
    woods: [E1, F1, D2, I2, J1, L2, C8, D9, M7]
    building: [E4, H7]
    field: [C3, K7]
    orchard: [E8]
    waterway: [A3, A4, A6, A7, B5, C5, C6, D6, E6, F6, G6, I6, J6, K5, L5, M5]
    bridge: [A5, H6]
  edges:
    fence: [[E4, E5], [E4, F5], [I4, I5], [I4, J5]]
  roads:
    - [I9, I8, I7, H6, I5, I4, I3, H2, I1]
    - [A5, B5, B6, C7, D7, E7, F7, G7, H7, I7, J7, K7, L7, M7]
  places:
    G4: Henry House
    E4: Robinson House
    H7: Stone House
    G8: Matthews Hill
    K3: Chinn Ridge
    K8: Dogan Ridge
    A5: Stone Bridge
    F6: Young's Branch
units:
  - {id: keyes, name: Keyes, side: union, type: infantry, at: B7}
  - {id: sherman, name: Sherman, side: union, type: infantry, at: D7}
  - {id: schenck, name: Schenck, side: union, type: infantry, at: B8}
  - {id: franklin, name: Franklin, side: union, type: infantry, at: F7}
  - {id: porter, name: Porter, side: union, type: infantry, at: G7}
  - {id: burnside, name: Burnside, side: union, type: infantry, at: F8}
  - {id: willcox, name: Willcox, side: union, type: infantry, at: I7}
  - {id: sykes, name: Sykes, side: union, type: infantry, at: J7}
  - {id: howard, name: Howard, side: union, type: infantry, at: L7}
  - {id: ricketts, name: Ricketts, side: union, type: artillery, at: H8}
  - {id: griffin, name: Griffin, side: union, type: artillery, at: K8}
  - {id: palmer, name: Palmer, side: union, type: cavalry, at: L8}
  - {id: mcdowell, name: McDowell, side: union, type: general, at: G7}
  - {id: heintzelman, name: Heintzelman, side: union, type: general, at: J7}
  - {id: richardson, name: Richardson, side: union, type: infantry, at: reserve}
  - {id: hampton, name: Hampton, side: confederate, type: infantry, at: E4}
  - {id: harper, name: Harper, side: confederate, type: infantry, at: G3}
  - {id: cummings, name: Cummings, side: confederate, type: infantry, at: H3}
  - {id: bee, name: Bee, side: confederate, type: infantry, at: E3, figures: 3}
  - {id: bartow, name: Bartow, side: confederate, type: infantry, at: F2, figures: 3}
  - {id: evans, name: Evans, side: confederate, type: infantry, at: C3, figures: 3}
  - {id: cocke, name: Cocke, side: confederate, type: infantry, at: B2}
  - {id: elzey, name: Elzey, side: confederate, type: infantry, at: K2}
  - {id: pendleton, name: Pendleton, side: confederate, type: artillery, at: F3}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: J3}
  - {id: jackson, name: Jackson, side: confederate, type: general, at: G3}
  - {id: beauregard, name: Beauregard, side: confederate, type: general, at: F2}
  - {id: early, name: Early, side: confederate, type: infantry, at: reserve}
