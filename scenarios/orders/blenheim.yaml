format: 1
name: Blenheim
date: 1704-08-13
minutes: 100
briefing: |
  Two armies face each other across the marshy Nebel, between the Danube and the wooded hills. The French and Bavarians hold Blindheim, Oberglauheim and Lutzingen. Tallard has packed his foot into Blindheim, which leaves a long centre of horse with little behind it.

  Cutts, Holstein-Beck and Eugene's wing open with orders to attack the three villages. The Allied centre is to move down to the stream and then attack, and its horse is in reserve. The Allies have fourteen turns to outscore the enemy, who starts with 4 points beside his villages, or to break his army. South-west is at the top.
rules: orders
sides: [allied, french]
turns: 14
zone: {allied: 10, french: 9}
breaks-at: {allied: 30, french: 50}
points: {french: 4}
objectives: [{at: C8, points: 3}, {at: P8, points: 3}, {at: W6, points: 2}, {at: H2, points: 3}, {at: J12, points: 1}]
map:
  columns: 26
  rows: 19
  terrain:
    village: [C8, C7, D7, P8, W6, H2, J12, O13, V13]
    swamp: [A10, B10, F10, M10, N10, S10, T10, X10]
    hill: [H4, I4, J4, K4, L4, I5, J5, K5, Y5, Y6, Y7, R15, S15]
    woods: [Z2, Z3, Z4, Z5, Z6, Z7, Z8, Z9, Z10, Z11, Z12, Y12, Z13, Y14, Z14, Y3, Z15, Z16]
  edges:
    stream: [[B9, A10], [B9, B10], [C9, B10], [C9, C10], [D9, C10], [D9, D10], [E9, D10], [E9, E10],
      [F9, E10], [F9, F10], [G9, F10], [G9, G10], [H9, G10], [H9, H10], [I9, H10], [I9, I10],
      [J9, I10], [J9, J10], [K9, J10], [K9, K10], [L9, K10], [L9, L10], [M9, L10], [M9, M10],
      [N9, M10], [N9, N10], [O9, N10], [O9, O10], [P9, O10], [P9, P10], [Q9, P10], [Q9, Q10],
      [R9, Q10], [R9, R10], [S9, R10], [S9, S10], [T9, S10], [T9, T10], [U9, T10], [U9, U10],
      [V9, U10], [V9, V10], [W9, V10], [W9, W10], [X9, W10], [X9, X10], [Y9, X10], [Y9, Y10]]
    river: [[A1, B1], [B1, A2], [A2, B2], [A2, B3], [A3, B3], [B3, A4], [A4, B4], [A4, B5], [A5, B5],
      [B5, A6], [A6, B6], [A6, B7], [A7, B7], [B7, A8], [A8, B8], [A8, B9], [A9, B9], [B9, A10],
      [A10, B10], [A10, B11], [A11, B11], [B11, A12], [A12, B12], [A12, B13], [A13, B13],
      [B13, A14], [A14, B14], [A14, B15], [A15, B15], [B15, A16], [A16, B16], [A16, B17],
      [A17, B17], [B17, A18], [A18, B18], [A18, B19], [A19, B19]]
  roads:
    - [F19, F18, F17, F16, F15, F14, G13, G12, G11, G10, G9, G8, G7, G6, H5, G4, H3, H2, H1]
  places: {C8: Blindheim, P8: Oberglauheim, W6: Lutzingen, H2: Sonderheim, J12: Unterglauheim, O13: Weilheim, V13: Schwennenbach, A5: Danube, L10: Nebel}
units:
  - {id: marlborough, name: Marlborough, side: allied, type: overall-commander, initiative: 3, range: 12, at: K16}
  - {id: churchill, name: Churchill, side: allied, type: wing-commander, initiative: 2, range: 9, at: I14}
  - {id: cutts, name: Cutts, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: D12,
     order: {kind: attack, at: C8, width: 3}}
  - {id: cutts-1, name: Cutts 1, side: allied, type: infantry, morale: 7, line: cutts, at: C12}
  - {id: cutts-2, name: Cutts 2, side: allied, type: infantry, morale: 7, line: cutts, at: D12}
  - {id: cutts-3, name: Cutts 3, side: allied, type: infantry, morale: 7, line: cutts, at: E12}
  - {id: cutts-4, name: Cutts 4, side: allied, type: infantry, morale: 6, line: cutts, at: C13}
  - {id: cutts-5, name: Cutts 5, side: allied, type: infantry, morale: 6, line: cutts, at: D13}
  - {id: cutts-guns, name: Cutts battery, side: allied, type: artillery, morale: 5, line: cutts, at: F12}
  - {id: ingoldsby, name: Ingoldsby, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: J13,
     order: {kind: attack, at: H2, after: J11}}
  - {id: ingoldsby-1, name: Ingoldsby 1, side: allied, type: infantry, morale: 6, line: ingoldsby, at: H13}
  - {id: ingoldsby-2, name: Ingoldsby 2, side: allied, type: infantry, morale: 6, line: ingoldsby, at: I13}
  - {id: ingoldsby-3, name: Ingoldsby 3, side: allied, type: infantry, morale: 6, line: ingoldsby, at: J13}
  - {id: ingoldsby-4, name: Ingoldsby 4, side: allied, type: infantry, morale: 6, line: ingoldsby, at: K13}
  - {id: ingoldsby-5, name: Ingoldsby 5, side: allied, type: infantry, morale: 6, line: ingoldsby, at: L13}
  - {id: ingoldsby-6, name: Ingoldsby 6, side: allied, type: infantry, morale: 6, line: ingoldsby, at: I14}
  - {id: ingoldsby-7, name: Ingoldsby 7, side: allied, type: infantry, morale: 6, line: ingoldsby, at: J14}
  - {id: ingoldsby-guns, name: Ingoldsby battery, side: allied, type: artillery, morale: 5, line: ingoldsby, at: L12}
  - {id: lumley, name: Lumley, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: J16,
     order: {kind: reserve}}
  - {id: lumley-1, name: Lumley 1, side: allied, type: cavalry, morale: 7, line: lumley, at: H16}
  - {id: lumley-2, name: Lumley 2, side: allied, type: cavalry, morale: 7, line: lumley, at: I16}
  - {id: lumley-3, name: Lumley 3, side: allied, type: cavalry, morale: 7, line: lumley, at: J16}
  - {id: lumley-4, name: Lumley 4, side: allied, type: cavalry, morale: 6, line: lumley, at: L16}
  - {id: lumley-5, name: Lumley 5, side: allied, type: cavalry, morale: 6, line: lumley, at: M16}
  - {id: lumley-6, name: Lumley 6, side: allied, type: cavalry, morale: 6, line: lumley, at: J17}
  - {id: lumley-7, name: Lumley 7, side: allied, type: dragoons, morale: 6, line: lumley, at: I17}
  - {id: holstein, name: Holstein, side: allied, type: line-commander, wing: churchill, initiative: 1, range: 4, at: P12,
     order: {kind: attack, at: P8, width: 3}}
  - {id: holstein-1, name: Holstein 1, side: allied, type: infantry, morale: 6, line: holstein, at: O12}
  - {id: holstein-2, name: Holstein 2, side: allied, type: infantry, morale: 6, line: holstein, at: P12}
  - {id: holstein-3, name: Holstein 3, side: allied, type: infantry, morale: 6, line: holstein, at: Q12}
  - {id: holstein-guns, name: Holstein battery, side: allied, type: artillery, morale: 5, line: holstein, at: R12}
  - {id: eugene, name: Eugene, side: allied, type: wing-commander, initiative: 3, range: 8, at: U15}
  - {id: anhalt, name: Anhalt, side: allied, type: line-commander, wing: eugene, initiative: 2, range: 4, at: W12,
     order: {kind: attack, at: W6, width: 3}}
  - {id: anhalt-1, name: Anhalt 1, side: allied, type: infantry, morale: 7, line: anhalt, at: V12}
  - {id: anhalt-2, name: Anhalt 2, side: allied, type: infantry, morale: 7, line: anhalt, at: W12}
  - {id: anhalt-3, name: Anhalt 3, side: allied, type: infantry, morale: 6, line: anhalt, at: X12}
  - {id: anhalt-4, name: Anhalt 4, side: allied, type: infantry, morale: 6, line: anhalt, at: W13}
  - {id: anhalt-guns, name: Anhalt battery, side: allied, type: artillery, morale: 5, line: anhalt, at: U12}
  - {id: hannover, name: Hannover, side: allied, type: line-commander, wing: eugene, initiative: 1, range: 4, at: S13,
     order: {kind: attack, at: S6}}
  - {id: hannover-1, name: Hannover 1, side: allied, type: cavalry, morale: 6, line: hannover, at: R13}
  - {id: hannover-2, name: Hannover 2, side: allied, type: cavalry, morale: 6, line: hannover, at: S13}
  - {id: hannover-3, name: Hannover 3, side: allied, type: cavalry, morale: 6, line: hannover, at: T13}
  - {id: hannover-4, name: Hannover 4, side: allied, type: cavalry, morale: 5, line: hannover, at: R14}
  - {id: hannover-5, name: Hannover 5, side: allied, type: cavalry, morale: 5, line: hannover, at: S14}
  - {id: tallard, name: Tallard, side: french, type: overall-commander, initiative: 1, range: 10, at: J3}
  - {id: montpeyroux, name: Montpeyroux, side: french, type: wing-commander, initiative: 0, range: 8, at: G3}
  - {id: clerambault, name: Clérambault, side: french, type: line-commander, wing: montpeyroux, initiative: 0, range: 4, at: C8,
     order: {kind: defend, at: C8, width: 2}}
  - {id: clerambault-1, name: Clérambault 1, side: french, type: infantry, morale: 7, line: clerambault, at: C8}
  - {id: clerambault-2, name: Clérambault 2, side: french, type: infantry, morale: 7, line: clerambault, at: C7}
  - {id: clerambault-3, name: Clérambault 3, side: french, type: infantry, morale: 7, line: clerambault, at: D7}
  - {id: clerambault-4, name: Clérambault 4, side: french, type: infantry, morale: 7, line: clerambault, at: D8}
  - {id: clerambault-5, name: Clérambault 5, side: french, type: infantry, morale: 7, line: clerambault, at: B8}
  - {id: clerambault-6, name: Clérambault 6, side: french, type: dragoons, morale: 6, line: clerambault, at: B7}
  - {id: clerambault-guns, name: Clérambault battery, side: french, type: artillery, morale: 5, line: clerambault, at: E8}
  - {id: zurlauben, name: Zurlauben, side: french, type: line-commander, wing: montpeyroux, initiative: 1, range: 4, at: I7,
     order: {kind: defend, at: I6, width: 4}}
  - {id: zurlauben-1, name: Zurlauben 1, side: french, type: cavalry, morale: 7, line: zurlauben, at: G7}
  - {id: zurlauben-2, name: Zurlauben 2, side: french, type: cavalry, morale: 7, line: zurlauben, at: H7}
  - {id: zurlauben-3, name: Zurlauben 3, side: french, type: cavalry, morale: 6, line: zurlauben, at: I7}
  - {id: zurlauben-4, name: Zurlauben 4, side: french, type: cavalry, morale: 6, line: zurlauben, at: J7}
  - {id: zurlauben-5, name: Zurlauben 5, side: french, type: cavalry, morale: 6, line: zurlauben, at: K7}
  - {id: zurlauben-6, name: Zurlauben 6, side: french, type: cavalry, morale: 6, line: zurlauben, at: L7}
  - {id: zurlauben-guns, name: Zurlauben battery, side: french, type: artillery, morale: 5, line: zurlauben, at: K5}
  - {id: st-pierre, name: St-Pierre, side: french, type: line-commander, wing: montpeyroux, initiative: 0, range: 4, at: I3,
     order: {kind: reserve}}
  - {id: st-pierre-1, name: St-Pierre 1, side: french, type: infantry, morale: 4, line: st-pierre, at: H3}
  - {id: st-pierre-2, name: St-Pierre 2, side: french, type: infantry, morale: 4, line: st-pierre, at: I3}
  - {id: st-pierre-3, name: St-Pierre 3, side: french, type: infantry, morale: 4, line: st-pierre, at: K3}
  - {id: marsin, name: Marsin, side: french, type: wing-commander, initiative: 2, range: 8, at: S4}
  - {id: blainville, name: Blainville, side: french, type: line-commander, wing: marsin, initiative: 1, range: 4, at: P8,
     order: {kind: defend, at: P8, width: 3}}
  - {id: blainville-1, name: Blainville 1, side: french, type: infantry, morale: 7, line: blainville, at: P8}
  - {id: blainville-2, name: Blainville 2, side: french, type: infantry, morale: 7, line: blainville, at: O8}
  - {id: blainville-3, name: Blainville 3, side: french, type: infantry, morale: 7, line: blainville, at: Q8}
  - {id: blainville-4, name: Blainville 4, side: french, type: infantry, morale: 7, line: blainville, at: P7}
  - {id: blainville-guns, name: Blainville battery, side: french, type: artillery, morale: 5, line: blainville, at: N8}
  - {id: du-bourg, name: Du Bourg, side: french, type: line-commander, wing: marsin, initiative: 1, range: 4, at: R5,
     order: {kind: defend, at: S6, width: 4}}
  - {id: du-bourg-1, name: Du Bourg 1, side: french, type: cavalry, morale: 6, line: du-bourg, at: R7}
  - {id: du-bourg-2, name: Du Bourg 2, side: french, type: cavalry, morale: 6, line: du-bourg, at: S7}
  - {id: du-bourg-3, name: Du Bourg 3, side: french, type: cavalry, morale: 6, line: du-bourg, at: T7}
  - {id: du-bourg-4, name: Du Bourg 4, side: french, type: cavalry, morale: 6, line: du-bourg, at: Q5}
  - {id: du-bourg-5, name: Du Bourg 5, side: french, type: cavalry, morale: 6, line: du-bourg, at: R5}
  - {id: du-bourg-6, name: Du Bourg 6, side: french, type: cavalry, morale: 6, line: du-bourg, at: S5}
  - {id: maffei, name: Maffei, side: french, type: line-commander, wing: marsin, initiative: 1, range: 4, at: W6,
     order: {kind: defend, at: W6, width: 3}}
  - {id: maffei-1, name: Maffei 1, side: french, type: infantry, morale: 6, line: maffei, at: W6}
  - {id: maffei-2, name: Maffei 2, side: french, type: infantry, morale: 6, line: maffei, at: V7}
  - {id: maffei-3, name: Maffei 3, side: french, type: infantry, morale: 6, line: maffei, at: W7}
  - {id: maffei-4, name: Maffei 4, side: french, type: infantry, morale: 6, line: maffei, at: X7}
  - {id: maffei-guns, name: Maffei battery, side: french, type: artillery, morale: 5, line: maffei, at: U7}
