format: 1
name: October 1806
date: 1806-10-13
minutes: 120
briefing: |
  Noon on 13 October. Napoleon has got behind the Prussians, but his corps are strung out along the Saale, a long day's march from the crossings. Brunswick's main army is leaving Weimar for Kösen, and Hohenlohe covers it on the plateau above Jena.

  The game runs through the night and the whole of the 14th, over both fields. Each French corps must choose: three forced marches bring it to the battle with 6 on its track before a shot is fired, and only a bivouac takes any off. Prussians who march at night lose stragglers, but their army starts with points in hand. The higher score after the last turn wins, from towns held, losses and demoralized corps.
rules: corps
sides: [french, prussian]
hour: 12
turns: 12
points: {prussian: 8}
objectives:
  - {at: H26, points: 3}
  - {at: D25, points: 3}
  - {at: G19, points: 3}
  - {at: L10, points: 3}
  - {at: P6, points: 2}
  - {at: U5, points: 3}
  - {at: K32, points: 3}
  - {at: AB3, points: 2}
# North is at the top.
map:
  columns: 29
  rows: 34
  terrain:
    city: [K32]
    fortified-town: [AB3]
    town: [G19, Q22, T16, J7, U5]
    village: [J29, K28, I28, G28, H26, L26, D25, L10, P6]
    woods: [G27, F28, L27, L28, H30, N24, J4, I5, P3, Q9, N17, O18, P14, B21, X12, J23, G10, Q3]
    forest: [G32, I33, H33, F32, T27, U25, S28, V27, V24, Q31, R30, J3, K3, W7]
    swamp: [O11, P27]
  edges:
    river: [[X1, Y1], [X1, X2], [W2, X3], [W2, X2], [V3, V4], [W3, W4], [W3, X3], [T4, U5],
      [U4, U5], [U4, V4], [U4, V5], [V4, W3], [T5, T6], [S6, T6], [T6, T7], [T7, T8], [T7, U7],
      [S8, T8], [S8, T9], [R9, R10], [S9, S10], [S9, T9], [O10, P11], [P10, Q11], [P10, P11],
      [Q10, R10], [Q10, Q11], [Q10, R11], [R10, S10], [R10, S9], [S10, S11], [N11, N12], [O11, O12],
      [O11, P11], [S11, S12], [S11, T11], [K12, L13], [L12, L13], [M12, N12], [M12, N13],
      [M12, M13], [N12, O11], [R12, S12], [S12, S13], [I13, I14], [J13, J14], [K13, L13],
      [K13, K14], [S13, T13], [S13, S14], [G14, H15], [H14, I14], [H14, I15], [I14, J13],
      [J14, K13], [R14, S14], [S14, S15], [F15, F16], [G15, H15], [G15, G16], [S15, T15],
      [D16, E17], [E16, E17], [E16, F17], [E16, F16], [F16, G15], [S16, T15], [S16, T17],
      [C17, C18], [D17, E17], [D17, D18], [S17, S18], [S17, T17], [A18, B19], [B18, C19],
      [B18, B19], [B18, C18], [C18, D17], [R18, S18], [S18, S19], [A19, B19], [A19, A20],
      [S19, T19], [S19, S20], [R20, S21], [R20, S20], [R21, S21], [R22, S21], [R22, S23],
      [Q23, Q24], [R23, R24], [R23, S23], [P24, Q25], [P24, Q24], [Q24, R23], [P25, Q25],
      [P25, P26], [O26, P26], [O26, P27], [O27, P27], [O27, O28], [N28, O29], [N28, O28],
      [N29, O29], [N29, N30], [M30, N31], [M30, N30], [M31, N31], [M31, M32], [L32, M33],
      [L33, M33], [L34, M33], [L34, M34]]
    bridge: [[T5, U5], [L12, M13], [H14, H15], [S16, T16], [R22, S22], [L32, M32]]
    stream: [[L4, M5], [L5, M5], [L6, M6], [L6, M5], [M6, M7], [M7, N7], [M8, N7], [M8, N8],
      [M8, N9], [M9, N9], [M10, N10], [M10, N9], [N10, N11], [N11, O11], [D24, E25], [D25, E25],
      [D26, E25], [D26, E26], [E26, E27], [L26, L27], [E27, F27], [E27, E28], [L27, M27],
      [M27, M28], [N27, N28], [D28, E28], [L28, M27], [M28, N27], [N28, O27]]
    slope: [[S2, T3], [S3, T3], [S4, T5], [S4, T3], [S4, T4], [S5, S6], [S5, T5], [R6, S6],
      [R6, S7], [R7, S7], [R8, S9], [R8, S7], [R8, S8], [P23, Q23], [P23, P24], [O24, P24],
      [O24, P25], [O25, O26], [O25, P25], [N26, O26], [N26, O27], [N27, O27], [N27, N28],
      [M28, N28], [M28, N29], [F29, F30], [G29, G30], [L29, L30], [M29, N29], [M29, M30],
      [F30, G29], [G30, H29], [G30, H30], [H30, H31], [H30, I31], [I30, J31], [I30, I31],
      [J30, J31], [J30, K31], [K30, L30], [K30, L31], [K30, K31], [L30, M29]]
    crest: [[K5, K6], [J6, K6], [K6, K7], [K7, K8], [K7, L7], [J8, K8]]
  highways:
    - [A27, B27, B28, C28, D28, E28, F29, G29, G30, H30, I30, J31, J32, K32, L33, L34]
    - [A18, B17, B16, C16, D15, E15, E14, F14, G13, H13, H12, I12, J11, K11, K10, L10, M9, N9, N8,
      O7, P7, P6, Q6, R6, S5, T5, U5, V5, W5, W4, X4, Y4, Z4, AA3, AB3, AC3, AC2]
  roads:
    - [K32, K31, J30, J29, I28, I27, H26, H25, H24, H23, G22, G21, G20, G19, G18, H17, G16, H15,
      H14, I13, I12, J12, K11, L11, L10, L9, K8, J8, J7]
    - [K32, L31, L30, M29, M28, N27, N26, O25, P25, P24, Q23, Q22, R22, S22, T21, S20, T19, T18,
      T17, T16, U15, U14, V13, W13, W12, X11, X10, Y9, Y8, Z7, Z6, AA5, AA4, AB3]
    - [Q22, P22, P21, O21, N21, M21, L20, K20, J20, I20, I19, H19, G19]
    - [H26, G26, F26, F25, E25, D25, C25, B25, A25]
    - [T16, S16, R16, R15, Q15, P15, O14, N14, N13, M13, L12, L11, L10]
    - [K32, L32, M32, N32, O32, P32, Q32, R32, S32, T32, U32, V32, W33, X33, Y33, Z33, AA33, AB33,
      AC33]
    - [K28, L27, L26, M25, N25, N24, O24, P23, Q23, Q22]
  places:
    K32: Jena
    J29: Cospeda
    K28: Closewitz
    I28: Lützeroda
    G28: Isserstedt
    H26: Vierzehnheiligen
    L26: Rödigen
    D25: Kapellendorf
    G19: Apolda
    Q22: Dornburg
    T16: Camburg
    L10: Auerstedt
    J7: Eckartsberga
    P6: Hassenhausen
    U5: Kösen
    AB3: Naumburg
corps:
  - {id: iii, name: III Corps, level: 14}
  - {id: i, name: I Corps, level: 10}
  - {id: v, name: V Corps, level: 11}
  - {id: iv, name: IV Corps, level: 13}
  - {id: vii, name: VII Corps, level: 9}
  - {id: vi, name: VI Corps, level: 10}
  - {id: guard, name: Guard and horse, level: 13}
  - {id: hohenlohe, name: Hohenlohe}
  - {id: ruchel, name: Rüchel}
  - {id: brunswick, name: Brunswick}
  - {id: reserve, name: The Reserve}
units:
  - {id: gudin, name: Gudin, side: french, type: infantry, corps: iii, division: gudin, strength: 8, morale: 5, at: AB3}
  - {id: gudin-guns, name: Gudin's artillery, side: french, type: artillery, corps: iii, division: gudin, strength: 2, morale: 5, at: AB3}
  - {id: davout, name: Davout, side: french, type: leader, corps: iii, radius: 6, initiative: 5, at: AB3}
  - {id: friant, name: Friant, side: french, type: infantry, corps: iii, division: friant, strength: 7, morale: 5, at: AC3, arrives: 3}
  - {id: friant-horse, name: Friant's cavalry, side: french, type: cavalry, corps: iii, division: friant, strength: 3, morale: 5, at: AC3, arrives: 3}
  - {id: friant-guns, name: Friant's artillery, side: french, type: artillery, corps: iii, division: friant, strength: 1, morale: 5, at: AC3, arrives: 3}
  - {id: morand, name: Morand, side: french, type: infantry, corps: iii, division: morand, strength: 10, morale: 5, at: AC3, arrives: 5}
  - {id: morand-guns, name: Morand's artillery, side: french, type: artillery, corps: iii, division: morand, strength: 2, morale: 5, at: AC3, arrives: 5}
  - {id: dupont, name: Dupont, side: french, type: infantry, corps: i, division: dupont, strength: 7, morale: 4, at: AC10, arrives: 4}
  - {id: dupont-horse, name: Dupont's cavalry, side: french, type: cavalry, corps: i, division: dupont, strength: 2, morale: 4, at: AC10, arrives: 4}
  - {id: dupont-guns, name: Dupont's artillery, side: french, type: artillery, corps: i, division: dupont, strength: 1, morale: 4, at: AC10, arrives: 4}
  - {id: rivaud, name: Rivaud, side: french, type: infantry, corps: i, division: rivaud, strength: 12, morale: 4, at: AC10, arrives: 4}
  - {id: rivaud-guns, name: Rivaud's artillery, side: french, type: artillery, corps: i, division: rivaud, strength: 2, morale: 4, at: AC10, arrives: 4}
  - {id: bernadotte, name: Bernadotte, side: french, type: leader, corps: i, radius: 3, initiative: 2, at: AC10, arrives: 4}
  - {id: suchet, name: Suchet, side: french, type: infantry, corps: v, division: suchet, strength: 11, morale: 5, at: K32}
  - {id: suchet-horse, name: Suchet's cavalry, side: french, type: cavalry, corps: v, division: suchet, strength: 2, morale: 5, at: K32}
  - {id: suchet-guns, name: Suchet's artillery, side: french, type: artillery, corps: v, division: suchet, strength: 2, morale: 5, at: K32}
  - {id: lannes, name: Lannes, side: french, type: leader, corps: v, radius: 4, initiative: 5, at: K32}
  - {id: gazan, name: Gazan, side: french, type: infantry, corps: v, division: gazan, strength: 8, morale: 4, at: M34, arrives: 2}
  - {id: gazan-guns, name: Gazan's artillery, side: french, type: artillery, corps: v, division: gazan, strength: 1, morale: 4, at: M34, arrives: 2}
  - {id: desjardin, name: Desjardin, side: french, type: infantry, corps: vii, division: desjardin, strength: 8, morale: 4, at: M34, arrives: 4}
  - {id: desjardin-horse, name: Desjardin's cavalry, side: french, type: cavalry, corps: vii, division: desjardin, strength: 2, morale: 4, at: M34, arrives: 4}
  - {id: desjardin-guns, name: Desjardin's artillery, side: french, type: artillery, corps: vii, division: desjardin, strength: 1, morale: 4, at: M34, arrives: 4}
  - {id: heudelet, name: Heudelet, side: french, type: infantry, corps: vii, division: heudelet, strength: 7, morale: 4, at: M34, arrives: 5}
  - {id: heudelet-guns, name: Heudelet's artillery, side: french, type: artillery, corps: vii, division: heudelet, strength: 1, morale: 4, at: M34, arrives: 5}
  - {id: augereau, name: Augereau, side: french, type: leader, corps: vii, radius: 3, initiative: 3, at: M34, arrives: 4}
  - {id: guard, name: Guard, side: french, type: infantry, corps: guard, division: guard, strength: 8, morale: 6, at: AC33, arrives: 2}
  - {id: guard-guns, name: Guard's artillery, side: french, type: artillery, corps: guard, division: guard, strength: 2, morale: 6, at: AC33, arrives: 2}
  - {id: napoleon, name: Napoleon, side: french, type: leader, radius: 6, initiative: 6, at: AC33, arrives: 2}
  - {id: saint-hilaire, name: Saint-Hilaire, side: french, type: infantry, corps: iv, division: saint-hilaire, strength: 9, morale: 5, at: AC33, arrives: 3}
  - {id: saint-hilaire-horse, name: Saint-Hilaire's cavalry, side: french, type: cavalry, corps: iv, division: saint-hilaire, strength: 2, morale: 5, at: AC33, arrives: 3}
  - {id: saint-hilaire-guns, name: Saint-Hilaire's artillery, side: french, type: artillery, corps: iv, division: saint-hilaire, strength: 1, morale: 5, at: AC33, arrives: 3}
  - {id: leval, name: Leval, side: french, type: infantry, corps: iv, division: leval, strength: 16, morale: 4, at: AC33, arrives: 4}
  - {id: leval-guns, name: Leval's artillery, side: french, type: artillery, corps: iv, division: leval, strength: 2, morale: 4, at: AC33, arrives: 4}
  - {id: soult, name: Soult, side: french, type: leader, corps: iv, radius: 4, initiative: 4, at: AC33, arrives: 3}
  - {id: marchand, name: Marchand, side: french, type: infantry, corps: vi, division: marchand, strength: 15, morale: 4, at: AC33, arrives: 5}
  - {id: marchand-horse, name: Marchand's cavalry, side: french, type: cavalry, corps: vi, division: marchand, strength: 2, morale: 4, at: AC33, arrives: 5}
  - {id: marchand-guns, name: Marchand's artillery, side: french, type: artillery, corps: vi, division: marchand, strength: 2, morale: 4, at: AC33, arrives: 5}
  - {id: ney, name: Ney, side: french, type: leader, corps: vi, radius: 3, initiative: 5, at: AC33, arrives: 5}
  - {id: murat, name: Murat, side: french, type: cavalry, corps: guard, division: murat, strength: 14, morale: 5, at: AC33, arrives: 7}
  - {id: murat-guns, name: Murat's horse artillery, side: french, type: horse-artillery, corps: guard, division: murat, strength: 2, morale: 5, at: AC33, arrives: 7}
  - {id: tauentzien, name: Tauentzien, side: prussian, type: infantry, corps: hohenlohe, division: tauentzien, strength: 4, morale: 3, at: J28}
  - {id: tauentzien-light, name: Tauentzien's light infantry, side: prussian, type: light, corps: hohenlohe, division: tauentzien, strength: 2, morale: 3, at: J28}
  - {id: tauentzien-horse, name: Tauentzien's cavalry, side: prussian, type: cavalry, corps: hohenlohe, division: tauentzien, strength: 2, morale: 3, at: J28}
  - {id: tauentzien-guns, name: Tauentzien's artillery, side: prussian, type: artillery, corps: hohenlohe, division: tauentzien, strength: 2, morale: 3, at: J28}
  - {id: holtzendorff, name: Holtzendorff, side: prussian, type: infantry, corps: hohenlohe, division: holtzendorff, strength: 5, morale: 3, at: P23}
  - {id: holtzendorff-horse, name: Holtzendorff's cavalry, side: prussian, type: cavalry, corps: hohenlohe, division: holtzendorff, strength: 2, morale: 3, at: P23}
  - {id: holtzendorff-guns, name: Holtzendorff's artillery, side: prussian, type: artillery, corps: hohenlohe, division: holtzendorff, strength: 2, morale: 3, at: P23}
  - {id: grawert, name: Grawert, side: prussian, type: infantry, corps: hohenlohe, division: grawert, strength: 9, morale: 4, at: D25}
  - {id: grawert-horse, name: Grawert's cavalry, side: prussian, type: cavalry, corps: hohenlohe, division: grawert, strength: 7, morale: 4, at: D25}
  - {id: grawert-guns, name: Grawert's artillery, side: prussian, type: artillery, corps: hohenlohe, division: grawert, strength: 3, morale: 4, at: D25}
  - {id: zezschwitz, name: Zezschwitz, side: prussian, type: infantry, corps: hohenlohe, division: zezschwitz, strength: 7, morale: 3, at: E29}
  - {id: zezschwitz-horse, name: Zezschwitz's cavalry, side: prussian, type: cavalry, corps: hohenlohe, division: zezschwitz, strength: 2, morale: 3, at: E29}
  - {id: zezschwitz-guns, name: Zezschwitz's artillery, side: prussian, type: artillery, corps: hohenlohe, division: zezschwitz, strength: 2, morale: 3, at: E29}
  - {id: hohenlohe, name: Hohenlohe, side: prussian, type: leader, corps: hohenlohe, radius: 6, initiative: 3, at: D25}
  - {id: schmettau, name: Schmettau, side: prussian, type: infantry, corps: brunswick, division: schmettau, strength: 9, morale: 4, at: D15}
  - {id: schmettau-horse, name: Schmettau's cavalry, side: prussian, type: cavalry, corps: brunswick, division: schmettau, strength: 2, morale: 4, at: D15}
  - {id: schmettau-guns, name: Schmettau's artillery, side: prussian, type: artillery, corps: brunswick, division: schmettau, strength: 3, morale: 4, at: D15}
  - {id: blucher, name: Blücher, side: prussian, type: cavalry, corps: brunswick, division: blucher, strength: 6, morale: 3, at: F13}
  - {id: blucher-guns, name: Blücher's horse artillery, side: prussian, type: horse-artillery, corps: brunswick, division: blucher, strength: 1, morale: 3, at: F13}
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, corps: brunswick, radius: 5, initiative: 3, at: D15}
  - {id: wartensleben, name: Wartensleben, side: prussian, type: infantry, corps: brunswick, division: wartensleben, strength: 9, morale: 3, at: A17, arrives: 2}
  - {id: wartensleben-horse, name: Wartensleben's cavalry, side: prussian, type: cavalry, corps: brunswick, division: wartensleben, strength: 2, morale: 3, at: A17, arrives: 2}
  - {id: wartensleben-guns, name: Wartensleben's artillery, side: prussian, type: artillery, corps: brunswick, division: wartensleben, strength: 3, morale: 3, at: A17, arrives: 2}
  - {id: orange, name: Orange, side: prussian, type: infantry, corps: brunswick, division: orange, strength: 9, morale: 3, at: A17, arrives: 3}
  - {id: orange-horse, name: Orange's cavalry, side: prussian, type: cavalry, corps: brunswick, division: orange, strength: 2, morale: 3, at: A17, arrives: 3}
  - {id: orange-guns, name: Orange's artillery, side: prussian, type: artillery, corps: brunswick, division: orange, strength: 3, morale: 3, at: A17, arrives: 3}
  - {id: kuhnheim, name: Kuhnheim, side: prussian, type: infantry, corps: reserve, division: kuhnheim, strength: 7, morale: 3, at: A17, arrives: 7}
  - {id: kuhnheim-horse, name: Kuhnheim's cavalry, side: prussian, type: cavalry, corps: reserve, division: kuhnheim, strength: 2, morale: 3, at: A17, arrives: 7}
  - {id: kuhnheim-guns, name: Kuhnheim's artillery, side: prussian, type: artillery, corps: reserve, division: kuhnheim, strength: 2, morale: 3, at: A17, arrives: 7}
  - {id: arnim, name: Arnim, side: prussian, type: infantry, corps: reserve, division: arnim, strength: 7, morale: 3, at: A17, arrives: 8}
  - {id: arnim-guns, name: Arnim's artillery, side: prussian, type: artillery, corps: reserve, division: arnim, strength: 2, morale: 3, at: A17, arrives: 8}
  - {id: kalckreuth, name: Kalckreuth, side: prussian, type: leader, corps: reserve, radius: 3, initiative: 2, at: A17, arrives: 7}
  - {id: larisch, name: Larisch, side: prussian, type: infantry, corps: ruchel, division: larisch, strength: 13, morale: 4, at: A25, arrives: 9}
  - {id: larisch-horse, name: Larisch's cavalry, side: prussian, type: cavalry, corps: ruchel, division: larisch, strength: 4, morale: 4, at: A25, arrives: 9}
  - {id: larisch-guns, name: Larisch's artillery, side: prussian, type: artillery, corps: ruchel, division: larisch, strength: 3, morale: 4, at: A25, arrives: 9}
  - {id: ruchel, name: Rüchel, side: prussian, type: leader, corps: ruchel, radius: 3, initiative: 3, at: A25, arrives: 9}
state:
  held:
    french: [U5, K32, AB3]
    prussian: [H26, D25, G19, L10, P6]
