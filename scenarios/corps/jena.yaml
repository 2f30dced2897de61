format: 1
name: Jena
date: 1806-10-14
minutes: 60
briefing: |
  Lannes and the Guard have spent the night packed on the Landgrafenberg, above Jena. At dawn they must win room on the plateau for the corps that are marching up behind. Hohenlohe's army is scattered around them, and Rüchel is hours away at Weimar.

  The French move first and grow stronger every turn. The Prussians cannot expect to hold everything, so they start with points in hand, and win by making the French slow and pay. The higher score after the 16:00 turn wins, from the four villages and Jena, losses and demoralized corps.
rules: corps
sides: [french, prussian]
hour: 4
turns: 6
points: {prussian: 15}
objectives:
  - {at: J8, points: 2}
  - {at: G9, points: 2}
  - {at: G6, points: 3}
  - {at: B6, points: 5}
  - {at: K13, points: 4}
# North is at the top.
map:
  columns: 16
  rows: 14
  terrain:
    city: [K13]
    village: [I10, J8, H8, G9, G6, L7, B6]
    woods: [F8, F9, K8, L9, G10, M4, A2, I3]
    forest: [G13, H14, G14, F13, P12]
    swamp: [O8]
  edges:
    river: [[P5, P6], [O6, P6], [O6, P7], [O7, O8], [O7, P7], [N8, O8], [N8, O9], [N9, N10],
      [N9, O9], [M10, N10], [M10, N11], [M11, M12], [M11, N11], [L12, M13], [L12, M12], [L13, L14],
      [K14, L14]]
    bridge: [[L13, M13]]
    stream: [[D5, D6], [C6, D6], [D6, D7], [D7, E7], [D7, D8], [L7, L8], [C8, D8], [D8, D9],
      [K8, L7], [L8, M7], [L8, M8], [M8, N9], [M8, M9], [N8, N9], [D9, E9]]
    slope: [[N4, O5], [O4, O5], [O4, P4], [O4, P5], [N5, N6], [N5, O5], [M6, N6], [M6, N7],
      [M7, M8], [M7, N7], [L8, M8], [L8, M9], [L9, M9], [L9, L10], [E10, F11], [E10, E11],
      [F10, G11], [F10, F11], [G10, H11], [G10, G11], [H10, H11], [K10, L10], [K10, L11],
      [H11, I11], [I11, I12], [J11, J12], [K11, K12], [K11, L11], [H12, I11], [I12, J11],
      [J12, K11]]
  highways:
    - [A9, B9, C9, C10, D10, E10, F10, G11, H11, H12, I12, J12, K13, K14]
  roads:
    - [K13, J12, J11, I10, I9, H8, H7, G6, G5, G4, G3, F2, G1]
    - [K13, K12, L11, L10, M9, M8, N7, N6, O6, P5, P4]
    - [P3, O2, N2, M2, L2, K2, K1, J1, I1, H1]
    - [G6, F6, E6, D6, C6, B6, A6]
    - [K13, L13, M13, N13, O13, P13]
    - [J8, K7, L7, L6, M6, N5, O5, O4, P4]
  places:
    K13: Jena
    I10: Cospeda
    J8: Closewitz
    H8: Lützeroda
    G9: Isserstedt
    G6: Vierzehnheiligen
    L7: Rödigen
    B6: Kapellendorf
corps:
  - {id: v, name: V Corps, level: 9}
  - {id: iv, name: IV Corps, level: 11}
  - {id: vii, name: VII Corps, level: 7}
  - {id: vi, name: VI Corps, level: 6}
  - {id: guard, name: Guard and horse, level: 12}
  - {id: outposts, name: The Outpost Line}
  - {id: main, name: Hohenlohe}
  - {id: ruchel, name: Rüchel}
units:
  - {id: suchet, name: Suchet, side: french, type: infantry, corps: v, division: suchet, strength: 10, morale: 5, at: J11}
  - {id: suchet-light, name: Suchet's light infantry, side: french, type: light, corps: v, division: suchet, strength: 1, morale: 5, at: J11}
  - {id: suchet-horse, name: Suchet's cavalry, side: french, type: cavalry, corps: v, division: suchet, strength: 1, morale: 5, at: J11}
  - {id: suchet-guns, name: Suchet's artillery, side: french, type: artillery, corps: v, division: suchet, strength: 2, morale: 5, at: J11}
  - {id: gazan, name: Gazan, side: french, type: infantry, corps: v, division: gazan, strength: 7, morale: 4, at: I10}
  - {id: gazan-light, name: Gazan's light infantry, side: french, type: light, corps: v, division: gazan, strength: 1, morale: 4, at: I10}
  - {id: gazan-guns, name: Gazan's artillery, side: french, type: artillery, corps: v, division: gazan, strength: 1, morale: 4, at: I10}
  - {id: lannes, name: Lannes, side: french, type: leader, corps: v, radius: 4, initiative: 5, at: J11}
  - {id: guard, name: Guard, side: french, type: infantry, corps: guard, division: guard, strength: 6, morale: 6, at: K13}
  - {id: guard-guns, name: Guard's artillery, side: french, type: artillery, corps: guard, division: guard, strength: 2, morale: 6, at: K13}
  - {id: napoleon, name: Napoleon, side: french, type: leader, radius: 6, initiative: 6, at: K13}
  - {id: saint-hilaire, name: Saint-Hilaire, side: french, type: infantry, corps: iv, division: saint-hilaire, strength: 7, morale: 5, at: L10}
  - {id: saint-hilaire-light, name: Saint-Hilaire's light infantry, side: french, type: light, corps: iv, division: saint-hilaire, strength: 1, morale: 5, at: L10}
  - {id: saint-hilaire-horse, name: Saint-Hilaire's cavalry, side: french, type: cavalry, corps: iv, division: saint-hilaire, strength: 2, morale: 5, at: L10}
  - {id: saint-hilaire-guns, name: Saint-Hilaire's artillery, side: french, type: artillery, corps: iv, division: saint-hilaire, strength: 1, morale: 5, at: L10}
  - {id: soult, name: Soult, side: french, type: leader, corps: iv, radius: 4, initiative: 4, at: L10}
  - {id: desjardin, name: Desjardin, side: french, type: infantry, corps: vii, division: desjardin, strength: 7, morale: 4, at: I12}
  - {id: desjardin-light, name: Desjardin's light infantry, side: french, type: light, corps: vii, division: desjardin, strength: 1, morale: 4, at: I12}
  - {id: desjardin-horse, name: Desjardin's cavalry, side: french, type: cavalry, corps: vii, division: desjardin, strength: 1, morale: 4, at: I12}
  - {id: desjardin-guns, name: Desjardin's artillery, side: french, type: artillery, corps: vii, division: desjardin, strength: 1, morale: 4, at: I12}
  - {id: augereau, name: Augereau, side: french, type: leader, corps: vii, radius: 3, initiative: 3, at: I12}
  - {id: marchand, name: Marchand, side: french, type: infantry, corps: vi, division: marchand, strength: 4, morale: 5, at: L14, arrives: 2}
  - {id: marchand-light, name: Marchand's light infantry, side: french, type: light, corps: vi, division: marchand, strength: 1, morale: 5, at: L14, arrives: 2}
  - {id: marchand-horse, name: Marchand's cavalry, side: french, type: cavalry, corps: vi, division: marchand, strength: 2, morale: 5, at: L14, arrives: 2}
  - {id: marchand-guns, name: Marchand's artillery, side: french, type: artillery, corps: vi, division: marchand, strength: 1, morale: 5, at: L14, arrives: 2}
  - {id: ney, name: Ney, side: french, type: leader, corps: vi, radius: 3, initiative: 5, at: L14, arrives: 2}
  - {id: heudelet, name: Heudelet, side: french, type: infantry, corps: vii, division: heudelet, strength: 6, morale: 4, at: L14, arrives: 3}
  - {id: heudelet-light, name: Heudelet's light infantry, side: french, type: light, corps: vii, division: heudelet, strength: 1, morale: 4, at: L14, arrives: 3}
  - {id: heudelet-guns, name: Heudelet's artillery, side: french, type: artillery, corps: vii, division: heudelet, strength: 1, morale: 4, at: L14, arrives: 3}
  - {id: murat, name: Murat, side: french, type: cavalry, corps: guard, division: murat, strength: 12, morale: 5, at: L14, arrives: 4}
  - {id: murat-guns, name: Murat's horse artillery, side: french, type: horse-artillery, corps: guard, division: murat, strength: 2, morale: 5, at: L14, arrives: 4}
  - {id: leval, name: Leval, side: french, type: infantry, corps: iv, division: leval, strength: 8, morale: 4, at: L14, arrives: 4}
  - {id: leval-light, name: Leval's light infantry, side: french, type: light, corps: iv, division: leval, strength: 1, morale: 4, at: L14, arrives: 4}
  - {id: leval-guns, name: Leval's artillery, side: french, type: artillery, corps: iv, division: leval, strength: 1, morale: 4, at: L14, arrives: 4}
  - {id: legrand, name: Legrand, side: french, type: infantry, corps: iv, division: legrand, strength: 7, morale: 4, at: L14, arrives: 5}
  - {id: legrand-light, name: Legrand's light infantry, side: french, type: light, corps: iv, division: legrand, strength: 1, morale: 4, at: L14, arrives: 5}
  - {id: legrand-guns, name: Legrand's artillery, side: french, type: artillery, corps: iv, division: legrand, strength: 1, morale: 4, at: L14, arrives: 5}
  - {id: tauentzien, name: Tauentzien, side: prussian, type: infantry, corps: outposts, division: tauentzien, strength: 4, morale: 3, at: I8, formation: line, facing: 6}
  - {id: tauentzien-light, name: Tauentzien's light infantry, side: prussian, type: light, corps: outposts, division: tauentzien, strength: 2, morale: 3, at: I8}
  - {id: tauentzien-horse, name: Tauentzien's cavalry, side: prussian, type: cavalry, corps: outposts, division: tauentzien, strength: 2, morale: 3, at: I8}
  - {id: tauentzien-guns, name: Tauentzien's artillery, side: prussian, type: artillery, corps: outposts, division: tauentzien, strength: 2, morale: 3, at: I8}
  - {id: holtzendorff, name: Holtzendorff, side: prussian, type: infantry, corps: outposts, division: holtzendorff, strength: 4, morale: 3, at: M5}
  - {id: holtzendorff-light, name: Holtzendorff's light infantry, side: prussian, type: light, corps: outposts, division: holtzendorff, strength: 1, morale: 3, at: M5}
  - {id: holtzendorff-horse, name: Holtzendorff's cavalry, side: prussian, type: cavalry, corps: outposts, division: holtzendorff, strength: 2, morale: 3, at: M5}
  - {id: holtzendorff-guns, name: Holtzendorff's artillery, side: prussian, type: artillery, corps: outposts, division: holtzendorff, strength: 2, morale: 3, at: M5}
  - {id: grawert, name: Grawert, side: prussian, type: infantry, corps: main, division: grawert, strength: 9, morale: 4, at: D6}
  - {id: grawert-horse, name: Grawert's cavalry, side: prussian, type: cavalry, corps: main, division: grawert, strength: 7, morale: 4, at: D6}
  - {id: grawert-guns, name: Grawert's artillery, side: prussian, type: artillery, corps: main, division: grawert, strength: 3, morale: 4, at: D6}
  - {id: zezschwitz, name: Zezschwitz, side: prussian, type: infantry, corps: main, division: zezschwitz, strength: 7, morale: 3, at: D10}
  - {id: zezschwitz-horse, name: Zezschwitz's cavalry, side: prussian, type: cavalry, corps: main, division: zezschwitz, strength: 2, morale: 3, at: D10}
  - {id: zezschwitz-guns, name: Zezschwitz's artillery, side: prussian, type: artillery, corps: main, division: zezschwitz, strength: 2, morale: 3, at: D10}
  - {id: hohenlohe, name: Hohenlohe, side: prussian, type: leader, radius: 5, initiative: 2, at: D6}
  - {id: larisch, name: Larisch, side: prussian, type: infantry, corps: ruchel, division: larisch, strength: 7, morale: 4, at: A6, arrives: 4}
  - {id: larisch-horse, name: Larisch's cavalry, side: prussian, type: cavalry, corps: ruchel, division: larisch, strength: 2, morale: 4, at: A6, arrives: 4}
  - {id: larisch-guns, name: Larisch's artillery, side: prussian, type: artillery, corps: ruchel, division: larisch, strength: 2, morale: 4, at: A6, arrives: 4}
  - {id: winning, name: Winning, side: prussian, type: infantry, corps: ruchel, division: winning, strength: 5, morale: 3, at: A6, arrives: 4}
  - {id: winning-light, name: Winning's light infantry, side: prussian, type: light, corps: ruchel, division: winning, strength: 1, morale: 3, at: A6, arrives: 4}
  - {id: winning-horse, name: Winning's cavalry, side: prussian, type: cavalry, corps: ruchel, division: winning, strength: 2, morale: 3, at: A6, arrives: 4}
  - {id: winning-guns, name: Winning's artillery, side: prussian, type: artillery, corps: ruchel, division: winning, strength: 1, morale: 3, at: A6, arrives: 4}
  - {id: ruchel, name: Rüchel, side: prussian, type: leader, corps: ruchel, radius: 3, initiative: 3, at: A6, arrives: 4}
state:
  held:
    french: [K13]
    prussian: [J8, G9, G6, B6]
