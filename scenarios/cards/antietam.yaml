format: 1
name: Antietam
date: 1862-09-17
minutes: 45
briefing: |
  Lee has turned to fight at Sharpsburg with the Potomac at his back. McClellan comes at him in three places: through the Cornfield on the Union right, against the Sunken Road in the centre, and over the lower bridge on the left.

  The Union moves first and must win before the last turn ends. It needs six flags, and the Dunker Church, the Sunken Road and Sharpsburg count as one each while it holds them. The Confederates need six too, or only to hold out. They are fewer, but hold more cards.
rules: cards
sides: [union, confederate]
attacker: union
turns: 18
flags: 6
hand: {union: 4, confederate: 6}
objectives:
  - {at: J3, for: union}
  - {at: G4, for: union}
  - {at: D2, for: union}
# Seen from the east: the creek runs away to the Union's left.
map:
  columns: 13
  rows: 9
  terrain:
    hill: [B4, D3, M3, I4, E9]
    woods: [K3, K2, J6, M7]
    building: [D2, C2, J3, H6]
    field: [K5, L5, G3]
    orchard: [F3]
    waterway: [A5, C6, D7, E7, F8, G9]
    bridge: [B5, E8]
    rough: [A4]
  edges:
    fieldwork: [[F4, F5], [F4, G5], [G4, G5], [G4, H5]]
    fence: [[K4, K5], [K4, L5], [L4, L5], [L4, M5]]
  roads:
    - [M5, L4, K4, J4, J3, I3, H2, G2, F2, E2, D2, D1]
    - [F9, E8, F7, E6, E5, D4, E3, D2]
    - [B7, A6, B5, B4, C3, C2, D2]
    - [I3, H4, G4, F4, F5, E5]
  places:
    J3: Dunker Church
    G4: Sunken Road
    D2: Sharpsburg
    K5: The Cornfield
    K2: West Woods
    J6: East Woods
    B5: Lower Bridge
    H6: Roulette Farm
    D7: Antietam Creek
units:
  - {id: sturgis, name: Sturgis, side: union, type: infantry, at: B6}
  - {id: rodman, name: Rodman, side: union, type: infantry, at: A7}
  - {id: willcox, name: Willcox, side: union, type: infantry, at: C7}
  - {id: richardson, name: Richardson, side: union, type: infantry, at: G7}
  - {id: french, name: French, side: union, type: infantry, at: H7}
  - {id: sedgwick, name: Sedgwick, side: union, type: infantry, at: I7}
  - {id: greene, name: Greene, side: union, type: infantry, at: J7}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, at: K7}
  - {id: meade, name: Meade, side: union, type: infantry, at: K8}
  - {id: doubleday, name: Doubleday, side: union, type: infantry, at: L7}
  - {id: tidball, name: Tidball, side: union, type: artillery, at: F7}
  - {id: campbell, name: Campbell, side: union, type: artillery, at: L8}
  - {id: pleasonton, name: Pleasonton, side: union, type: cavalry, at: D8}
  - {id: hooker, name: Hooker, side: union, type: general, at: K7}
  - {id: sumner, name: Sumner, side: union, type: general, at: H7}
  - {id: slocum, name: Slocum, side: union, type: infantry, at: reserve}
  - {id: toombs, name: Toombs, side: confederate, type: infantry, at: B4, figures: 3}
  - {id: jones, name: D. R. Jones, side: confederate, type: infantry, at: C3}
  - {id: anderson, name: Anderson, side: confederate, type: infantry, at: F4}
  - {id: rodes, name: Rodes, side: confederate, type: infantry, at: G4}
  - {id: mclaws, name: McLaws, side: confederate, type: infantry, at: G2}
  - {id: lawton, name: Lawton, side: confederate, type: infantry, at: K4}
  - {id: starke, name: Starke, side: confederate, type: infantry, at: L4, figures: 3}
  - {id: hood, name: Hood, side: confederate, type: infantry, at: K3}
  - {id: sd-lee, name: S. D. Lee, side: confederate, type: artillery, at: I4}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, at: M3}
  - {id: jackson, name: Jackson, side: confederate, type: general, at: K3}
  - {id: longstreet, name: Longstreet, side: confederate, type: general, at: G2}
  - {id: ap-hill, name: A. P. Hill, side: confederate, type: infantry, at: reserve}
