format: 1
name: Gaines's Mill
date: 1862-06-27
minutes: 40
briefing: |
  Porter's corps stands alone north of the Chickahominy, on a plateau behind the thickets of Boatswain's Swamp. Lee has more than half as many men again, but they arrive piecemeal, and the day is wearing on.

  The Confederates move first and must win before dark. They need seven flags, and the Watt House and the McGehee House count as one each while they hold them. The Union needs six, or only to hold out. Its line is strong from the front, and short.
rules: cards
sides: [confederate, union]
attacker: confederate
turns: 14
flags: {confederate: 7, union: 6}
hand: {confederate: 5, union: 5}
objectives:
  - {at: J3, for: confederate}
  - {at: D3, for: confederate}
# Seen from the north: the Chickahominy lies behind the Union.
map:
  columns: 13
  rows: 9
  terrain:
    hill: [D3, E3, G3, H3, I3, J3, H2]
    woods: [F4, G4, K4, E6, H6, I6, L6, A4, K8]
    building: [G8, B8]
    field: [C4, C6, F2]
    orchard: [E2]
    waterway: [E5, F5, H5, I5, J5, K5, L5, L4, M3]
    bridge: [G5]
    rough: [L2, M1, A1]
  edges:
    fieldwork: [[I4, I5], [I4, J5], [J4, J5], [J4, K5]]
    fence: [[D3, C4], [D3, D4]]
  roads:
    - [G9, G8, G7, G6, G5, F4, G3, G2, G1]
    - [B9, B8, B7, B6, C5, B4, C3, C2, D1]
    - [B8, C8, D8, E8, F8, G8, H8, I8, J8, K9, L9]
  places:
    J3: Watt House
    D3: McGehee House
    G8: New Cold Harbor
    B8: Old Cold Harbor
    I5: Boatswain's Swamp
    H2: Turkey Hill
units:
  - {id: garland, name: Garland, side: confederate, type: infantry, at: B6}
  - {id: rodes, name: Rodes, side: confederate, type: infantry, at: C7}
  - {id: winder, name: Winder, side: confederate, type: infantry, at: D7}
  - {id: lawton, name: Lawton, side: confederate, type: infantry, at: E7}
  - {id: gregg, name: Gregg, side: confederate, type: infantry, at: F6}
  - {id: branch, name: Branch, side: confederate, type: infantry, at: G6}
  - {id: law, name: Law, side: confederate, type: infantry, at: H7}
  - {id: texas, name: Texas, side: confederate, type: infantry, at: I7}
  - {id: pickett, name: Pickett, side: confederate, type: infantry, at: J7}
  - {id: wilcox, name: Wilcox, side: confederate, type: infantry, at: K7}
  - {id: crenshaw, name: Crenshaw, side: confederate, type: artillery, at: G7}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: A7}
  - {id: jackson, name: Jackson, side: confederate, type: general, at: D7}
  - {id: hood, name: Hood, side: confederate, type: general, at: I7}
  - {id: longstreet, name: Longstreet, side: confederate, type: general, at: K7}
  - {id: trimble, name: Trimble, side: confederate, type: infantry, at: reserve}
  - {id: buchanan, name: Buchanan, side: union, type: infantry, at: D3}
  - {id: lovell, name: Lovell, side: union, type: infantry, at: C4}
  - {id: warren, name: Warren, side: union, type: infantry, at: F4}
  - {id: griffin, name: Griffin, side: union, type: infantry, at: G4}
  - {id: martindale, name: Martindale, side: union, type: infantry, at: I4}
  - {id: butterfield, name: Butterfield, side: union, type: infantry, at: J4}
  - {id: reynolds, name: Reynolds, side: union, type: infantry, at: G2}
  - {id: weed, name: Weed, side: union, type: artillery, at: E3}
  - {id: weeden, name: Weeden, side: union, type: artillery, at: H3}
  - {id: cooke, name: Cooke, side: union, type: cavalry, at: K2}
  - {id: porter, name: Porter, side: union, type: general, at: G2}
  - {id: newton, name: Newton, side: union, type: infantry, at: reserve}
