format: 1
name: Ramillies
date: 1706-05-23
minutes: 90
briefing: |
  Villeroi holds a long, concave front: Taviers on the Mehaigne, an open plain full of horse, Ramillies, and then Offus and Autre-Église behind the marshy Little Geete. Marlborough stands inside the curve, and can shift troops along it faster than the French can.

  The Allies open with orders to attack Taviers, the plain and Ramillies. Orkney is to feint at Offus in turn 3, and the horse behind him is in reserve. They have twelve turns to outscore the French, who start with 4 points beside their villages, or to break their army. The French have slower commanders, and a left wing that nobody is attacking. West is at the top.
rules: orders
sides: [allied, french]
turns: 12
zone: {allied: 10, french: 9}
breaks-at: {allied: 30, french: 50}
points: {french: 4}
objectives: [{at: C9, points: 2}, {at: N8, points: 4}, {at: S6, points: 2}, {at: X7, points: 1}, {at: H3, points: 2}]
map:
  columns: 26
  rows: 19
  terrain:
    village: [C9, B13, N8, O8, S6, X7, V13]
    swamp: [A8, A9, A10, B10, A11, A12, B11, R9, S9, T9, V9, W9, Y9, Z9]
    hill: [H3, L13, M13, N13, P14, Q14, R14, S14, T14, R5, S5, T5, T6, U6, V6, W6]
    woods: [A2, A3, B2, Z15, Z16, Y16]
  edges:
    stream: [[Q8, Q9], [Q8, R9], [R8, R9], [R8, S9], [S8, S9], [S8, T9], [T8, T9], [T8, U9], [U8, U9],
      [U8, V9], [V8, V9], [V8, W9], [W8, W9], [W8, X9], [X8, X9], [X8, Y9], [Y8, Y9], [Y8, Z9],
      [Z8, Z9]]
  roads:
    - [F19, F18, G17, F16, G15, F14, G13, F12, G11, F10, G9, F8, G7, F6, G5, G4, G3, G2, G1]
  places: {C9: Taviers, B13: Franquenée, N8: Ramillies, S6: Offus, X7: Autre-Église, V13: Foulz, H3: Tomb of Ottomond, U9: Little Geete}
units:
  - {id: marlborough, name: Marlborough, side: allied, type: overall-commander, initiative: 3, range: 12, at: N16}
  - {id: overkirk, name: Overkirk, side: allied, type: wing-commander, initiative: 2, range: 8, at: G15}
  - {id: wertmuller, name: Wertmüller, side: allied, type: line-commander, wing: overkirk, initiative: 2, range: 4, at: C12,
     order: {kind: attack, at: C9, width: 2}}
  - {id: wertmuller-1, name: Wertmüller 1, side: allied, type: infantry, morale: 7, line: wertmuller, at: C12}
  - {id: wertmuller-2, name: Wertmüller 2, side: allied, type: infantry, morale: 7, line: wertmuller, at: D12}
  - {id: wertmuller-3, name: Wertmüller 3, side: allied, type: infantry, morale: 6, line: wertmuller, at: C13}
  - {id: wertmuller-guns, name: Wertmüller battery, side: allied, type: artillery, morale: 5, line: wertmuller, at: D13}
  - {id: tilly, name: Tilly, side: allied, type: line-commander, wing: overkirk, initiative: 2, range: 4, at: H13,
     order: {kind: attack, at: H3}}
  - {id: tilly-1, name: Tilly 1, side: allied, type: cavalry, morale: 6, line: tilly, at: F13}
  - {id: tilly-2, name: Tilly 2, side: allied, type: cavalry, morale: 6, line: tilly, at: G13}
  - {id: tilly-3, name: Tilly 3, side: allied, type: cavalry, morale: 6, line: tilly, at: H13}
  - {id: tilly-4, name: Tilly 4, side: allied, type: cavalry, morale: 6, line: tilly, at: I13}
  - {id: tilly-5, name: Tilly 5, side: allied, type: cavalry, morale: 6, line: tilly, at: J13}
  - {id: tilly-6, name: Tilly 6, side: allied, type: cavalry, morale: 6, line: tilly, at: K13}
  - {id: tilly-7, name: Tilly 7, side: allied, type: cavalry, morale: 6, line: tilly, at: G14}
  - {id: tilly-8, name: Tilly 8, side: allied, type: cavalry, morale: 6, line: tilly, at: H14}
  - {id: tilly-9, name: Tilly 9, side: allied, type: cavalry, morale: 6, line: tilly, at: I14}
  - {id: wurttemberg, name: Württemberg, side: allied, type: line-commander, wing: overkirk, initiative: 2, range: 4, at: G17,
     order: {kind: reserve}}
  - {id: wurttemberg-1, name: Württemberg 1, side: allied, type: cavalry, morale: 7, line: wurttemberg, at: F17}
  - {id: wurttemberg-2, name: Württemberg 2, side: allied, type: cavalry, morale: 7, line: wurttemberg, at: G17}
  - {id: wurttemberg-3, name: Württemberg 3, side: allied, type: cavalry, morale: 7, line: wurttemberg, at: H17}
  - {id: wurttemberg-4, name: Württemberg 4, side: allied, type: cavalry, morale: 7, line: wurttemberg, at: I17}
  - {id: churchill, name: Churchill, side: allied, type: wing-commander, initiative: 2, range: 9, at: Q15}
  - {id: schultz, name: Schultz, side: allied, type: line-commander, wing: churchill, initiative: 1, range: 4, at: N12,
     order: {kind: attack, at: N8, width: 3}}
  - {id: schultz-1, name: Schultz 1, side: allied, type: infantry, morale: 6, line: schultz, at: M12}
  - {id: schultz-2, name: Schultz 2, side: allied, type: infantry, morale: 6, line: schultz, at: N12}
  - {id: schultz-3, name: Schultz 3, side: allied, type: infantry, morale: 6, line: schultz, at: O12}
  - {id: schultz-4, name: Schultz 4, side: allied, type: infantry, morale: 6, line: schultz, at: P12}
  - {id: schultz-5, name: Schultz 5, side: allied, type: infantry, morale: 7, line: schultz, at: N14}
  - {id: schultz-6, name: Schultz 6, side: allied, type: infantry, morale: 7, line: schultz, at: O14}
  - {id: schultz-7, name: Schultz 7, side: allied, type: infantry, morale: 7, line: schultz, at: M14}
  - {id: schultz-guns-1, name: Schultz guns 1, side: allied, type: artillery, morale: 5, line: schultz, at: L13}
  - {id: schultz-guns-2, name: Schultz guns 2, side: allied, type: artillery, morale: 5, line: schultz, at: P14}
  - {id: orkney, name: Orkney, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: U12,
     order: {kind: defend, at: U12, width: 4}, waiting: {kind: attack, at: S6, turn: 3}}
  - {id: orkney-1, name: Orkney 1, side: allied, type: infantry, morale: 7, line: orkney, at: S12}
  - {id: orkney-2, name: Orkney 2, side: allied, type: infantry, morale: 7, line: orkney, at: T12}
  - {id: orkney-3, name: Orkney 3, side: allied, type: infantry, morale: 7, line: orkney, at: U12}
  - {id: orkney-4, name: Orkney 4, side: allied, type: infantry, morale: 7, line: orkney, at: V12}
  - {id: orkney-5, name: Orkney 5, side: allied, type: infantry, morale: 6, line: orkney, at: T13}
  - {id: orkney-6, name: Orkney 6, side: allied, type: infantry, morale: 6, line: orkney, at: U13}
  - {id: orkney-guns, name: Orkney battery, side: allied, type: artillery, morale: 5, line: orkney, at: S14}
  - {id: lumley, name: Lumley, side: allied, type: line-commander, wing: churchill, initiative: 1, range: 4, at: T16,
     order: {kind: reserve}}
  - {id: lumley-1, name: Lumley 1, side: allied, type: cavalry, morale: 7, line: lumley, at: S16}
  - {id: lumley-2, name: Lumley 2, side: allied, type: cavalry, morale: 7, line: lumley, at: T16}
  - {id: lumley-3, name: Lumley 3, side: allied, type: dragoons, morale: 6, line: lumley, at: U16}
  - {id: villeroi, name: Villeroi, side: french, type: overall-commander, initiative: 1, range: 10, at: P3}
  - {id: max-emanuel, name: Max Emanuel, side: french, type: wing-commander, initiative: 2, range: 8, at: I4}
  - {id: la-motte, name: La Motte, side: french, type: line-commander, wing: max-emanuel, initiative: 1, range: 4, at: C9,
     order: {kind: defend, at: C9, width: 2}}
  - {id: la-motte-1, name: La Motte 1, side: french, type: infantry, morale: 6, line: la-motte, at: C9}
  - {id: la-motte-2, name: La Motte 2, side: french, type: infantry, morale: 6, line: la-motte, at: D8}
  - {id: la-motte-3, name: La Motte 3, side: french, type: dragoons, morale: 6, line: la-motte, at: C7}
  - {id: la-motte-4, name: La Motte 4, side: french, type: dragoons, morale: 6, line: la-motte, at: D7}
  - {id: guiscard, name: Guiscard, side: french, type: line-commander, wing: max-emanuel, initiative: 1, range: 4, at: H7,
     order: {kind: defend, at: H6, width: 4}}
  - {id: guiscard-1, name: Guiscard 1, side: french, type: cavalry, morale: 7, line: guiscard, at: G7}
  - {id: guiscard-2, name: Guiscard 2, side: french, type: cavalry, morale: 7, line: guiscard, at: H7}
  - {id: guiscard-3, name: Guiscard 3, side: french, type: cavalry, morale: 7, line: guiscard, at: I7}
  - {id: guiscard-4, name: Guiscard 4, side: french, type: cavalry, morale: 6, line: guiscard, at: F7}
  - {id: guiscard-5, name: Guiscard 5, side: french, type: cavalry, morale: 6, line: guiscard, at: J7}
  - {id: guiscard-6, name: Guiscard 6, side: french, type: cavalry, morale: 6, line: guiscard, at: K7}
  - {id: guiscard-7, name: Guiscard 7, side: french, type: cavalry, morale: 6, line: guiscard, at: G5}
  - {id: guiscard-8, name: Guiscard 8, side: french, type: cavalry, morale: 6, line: guiscard, at: H5}
  - {id: guiscard-9, name: Guiscard 9, side: french, type: cavalry, morale: 6, line: guiscard, at: I5}
  - {id: guiscard-10, name: Guiscard 10, side: french, type: cavalry, morale: 6, line: guiscard, at: J5}
  - {id: maffei, name: Maffei, side: french, type: line-commander, wing: max-emanuel, initiative: 1, range: 4, at: N8,
     order: {kind: defend, at: N8, width: 3}}
  - {id: maffei-1, name: Maffei 1, side: french, type: infantry, morale: 7, line: maffei, at: N8}
  - {id: maffei-2, name: Maffei 2, side: french, type: infantry, morale: 7, line: maffei, at: O8}
  - {id: maffei-3, name: Maffei 3, side: french, type: infantry, morale: 7, line: maffei, at: M8}
  - {id: maffei-4, name: Maffei 4, side: french, type: infantry, morale: 7, line: maffei, at: N7}
  - {id: maffei-5, name: Maffei 5, side: french, type: infantry, morale: 7, line: maffei, at: O7}
  - {id: maffei-guns-1, name: Maffei guns 1, side: french, type: artillery, morale: 5, line: maffei, at: L8}
  - {id: maffei-guns-2, name: Maffei guns 2, side: french, type: artillery, morale: 5, line: maffei, at: P8}
  - {id: gassion, name: Gassion, side: french, type: wing-commander, initiative: 1, range: 8, at: U4}
  - {id: la-guiche, name: La Guiche, side: french, type: line-commander, wing: gassion, initiative: 1, range: 4, at: T7,
     order: {kind: defend, at: T7, width: 4}}
  - {id: la-guiche-1, name: La Guiche 1, side: french, type: infantry, morale: 6, line: la-guiche, at: S6}
  - {id: la-guiche-2, name: La Guiche 2, side: french, type: infantry, morale: 6, line: la-guiche, at: R7}
  - {id: la-guiche-3, name: La Guiche 3, side: french, type: infantry, morale: 6, line: la-guiche, at: T7}
  - {id: la-guiche-4, name: La Guiche 4, side: french, type: infantry, morale: 6, line: la-guiche, at: U7}
  - {id: la-guiche-5, name: La Guiche 5, side: french, type: infantry, morale: 6, line: la-guiche, at: V7}
  - {id: la-guiche-6, name: La Guiche 6, side: french, type: infantry, morale: 6, line: la-guiche, at: X7}
  - {id: la-guiche-guns, name: La Guiche battery, side: french, type: artillery, morale: 5, line: la-guiche, at: T6}
  - {id: egmont, name: Egmont, side: french, type: line-commander, wing: gassion, initiative: 0, range: 4, at: T3,
     order: {kind: reserve}}
  - {id: egmont-1, name: Egmont 1, side: french, type: cavalry, morale: 6, line: egmont, at: R3}
  - {id: egmont-2, name: Egmont 2, side: french, type: cavalry, morale: 6, line: egmont, at: S3}
  - {id: egmont-3, name: Egmont 3, side: french, type: cavalry, morale: 6, line: egmont, at: T3}
  - {id: egmont-4, name: Egmont 4, side: french, type: cavalry, morale: 6, line: egmont, at: U3}
  - {id: egmont-5, name: Egmont 5, side: french, type: cavalry, morale: 6, line: egmont, at: V3}
