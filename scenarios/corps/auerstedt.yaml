format: 1
name: Auerstedt
date: 1806-10-14
minutes: 40
briefing: |
  The Prussian main army is marching north to safety, and in the fog it has run into Davout. Gudin holds Hassenhausen alone. Friant and Morand are still coming up through the Kösen defile, and the Prussians arrive one division at a time.

  The Prussians move first, with more than twice the men. In line they are formidable from the front, but cannot enter a village, and their flanks are brittle. The French have better morale and one corps: if its track reaches 16, they have lost. Otherwise the higher score after the 16:00 turn wins, from Hassenhausen, Kösen, Auerstedt, losses and demoralized corps.
rules: corps
sides: [prussian, french]
hour: 8
turns: 5
points: {french: 3}
objectives:
  - {at: I6, points: 6}
  - {at: N5, points: 3}
  - {at: D10, points: 3}
# North is at the top.
map:
  columns: 15
  rows: 12
  terrain:
    town: [C7, N5]
    village: [D10, I6]
    woods: [C5, B5, H3, J9, I3]
    forest: [B3, C3]
    swamp: [H11]
  edges:
    river: [[O3, O4], [M4, N5], [N4, O4], [N4, O5], [N4, N5], [M5, M6], [L6, M6], [L6, M7],
      [L7, L8], [L7, M7], [K8, L8], [L8, L9], [K9, K10], [L9, M9], [L9, L10], [H10, I11],
      [I10, I11], [I10, J11], [J10, K10], [J10, K11], [J10, J11], [K10, L9], [K10, L10], [K10, L11],
      [F11, F12], [G11, G12], [H11, H12], [H11, I11], [K11, L11], [E12, F12], [F12, G11],
      [G12, H11], [K12, L12], [K12, L11]]
    bridge: [[M5, N5]]
    stream: [[E5, F5], [E6, F6], [E6, F5], [E6, F7], [E7, F7], [E8, F8], [E8, F7], [F8, F9],
      [F9, G9], [F10, G9], [F10, G11], [F10, G10], [F11, G11]]
    slope: [[L2, M3], [L3, L4], [L3, M3], [K4, L4], [L4, L5], [L5, L6], [L5, M5], [K6, L6],
      [K6, L7], [K7, L7], [K7, K8], [J8, K8]]
    crest: [[C6, D7], [C6, D6], [C6, D5], [C7, D7], [C8, D8], [C8, D7], [C8, D9]]
  highways:
    - [A12, B11, C11, C10, D10, E9, F9, F8, G8, H7, I7, I6, J6, K6, L5, M5, N5, O5, O4]
  roads:
    - [B12, C12, D11, D10, D9, C8, C7]
    - [E12, E11, D10]
  places:
    D10: Auerstedt
    C7: Eckartsberga
    I6: Hassenhausen
    N5: Kösen
corps:
  - {id: van, name: The Vanguard}
  - {id: centre, name: Wartensleben}
  - {id: orange, name: Orange}
  - {id: reserve, name: The Reserve}
  - {id: iii, name: III Corps, level: 16}
units:
  - {id: schmettau, name: Schmettau, side: prussian, type: infantry, corps: van, division: schmettau, strength: 8, morale: 3, at: G7}
  - {id: schmettau-light, name: Schmettau's light infantry, side: prussian, type: light, corps: van, division: schmettau, strength: 1, morale: 3, at: G7}
  - {id: schmettau-horse, name: Schmettau's cavalry, side: prussian, type: cavalry, corps: van, division: schmettau, strength: 1, morale: 3, at: G7}
  - {id: schmettau-guns, name: Schmettau's artillery, side: prussian, type: artillery, corps: van, division: schmettau, strength: 3, morale: 3, at: G7}
  - {id: blucher, name: Blücher, side: prussian, type: cavalry, corps: van, division: blucher, strength: 6, morale: 3, at: H5}
  - {id: blucher-guns, name: Blücher's horse artillery, side: prussian, type: horse-artillery, corps: van, division: blucher, strength: 1, morale: 3, at: H5}
  - {id: wartensleben, name: Wartensleben, side: prussian, type: infantry, corps: centre, division: wartensleben, strength: 8, morale: 3, at: D10}
  - {id: wartensleben-light, name: Wartensleben's light infantry, side: prussian, type: light, corps: centre, division: wartensleben, strength: 1, morale: 3, at: D10}
  - {id: wartensleben-horse, name: Wartensleben's cavalry, side: prussian, type: cavalry, corps: centre, division: wartensleben, strength: 2, morale: 3, at: D10}
  - {id: wartensleben-guns, name: Wartensleben's artillery, side: prussian, type: artillery, corps: centre, division: wartensleben, strength: 3, morale: 3, at: D10}
  - {id: brunswick, name: Brunswick, side: prussian, type: leader, radius: 3, initiative: 2, at: G7}
  - {id: orange, name: Orange, side: prussian, type: infantry, corps: orange, division: orange, strength: 8, morale: 3, at: A11, arrives: 2}
  - {id: orange-light, name: Orange's light infantry, side: prussian, type: light, corps: orange, division: orange, strength: 1, morale: 3, at: A11, arrives: 2}
  - {id: orange-horse, name: Orange's cavalry, side: prussian, type: cavalry, corps: orange, division: orange, strength: 2, morale: 3, at: A11, arrives: 2}
  - {id: orange-guns, name: Orange's artillery, side: prussian, type: artillery, corps: orange, division: orange, strength: 3, morale: 3, at: A11, arrives: 2}
  - {id: kuhnheim, name: Kuhnheim, side: prussian, type: infantry, corps: reserve, division: kuhnheim, strength: 7, morale: 3, at: A11, arrives: 3}
  - {id: kuhnheim-horse, name: Kuhnheim's cavalry, side: prussian, type: cavalry, corps: reserve, division: kuhnheim, strength: 2, morale: 3, at: A11, arrives: 3}
  - {id: kuhnheim-guns, name: Kuhnheim's artillery, side: prussian, type: artillery, corps: reserve, division: kuhnheim, strength: 2, morale: 3, at: A11, arrives: 3}
  - {id: arnim, name: Arnim, side: prussian, type: infantry, corps: reserve, division: arnim, strength: 7, morale: 3, at: A11, arrives: 4}
  - {id: arnim-guns, name: Arnim's artillery, side: prussian, type: artillery, corps: reserve, division: arnim, strength: 2, morale: 3, at: A11, arrives: 4}
  - {id: kalckreuth, name: Kalckreuth, side: prussian, type: leader, corps: reserve, radius: 2, initiative: 1, at: A11, arrives: 3}
  - {id: gudin, name: Gudin, side: french, type: infantry, corps: iii, division: gudin, strength: 7, morale: 5, at: I6}
  - {id: gudin-light, name: Gudin's light infantry, side: french, type: light, corps: iii, division: gudin, strength: 1, morale: 5, at: I6}
  - {id: gudin-guns, name: Gudin's artillery, side: french, type: artillery, corps: iii, division: gudin, strength: 2, morale: 5, at: I6}
  - {id: davout, name: Davout, side: french, type: leader, corps: iii, radius: 6, initiative: 5, at: I6}
  - {id: vialannes, name: Vialannes, side: french, type: cavalry, corps: iii, division: vialannes, strength: 3, morale: 5, at: K5}
  - {id: friant, name: Friant, side: french, type: infantry, corps: iii, division: friant, strength: 6, morale: 5, at: N5}
  - {id: friant-light, name: Friant's light infantry, side: french, type: light, corps: iii, division: friant, strength: 1, morale: 5, at: N5}
  - {id: friant-guns, name: Friant's artillery, side: french, type: artillery, corps: iii, division: friant, strength: 1, morale: 5, at: N5}
  - {id: morand, name: Morand, side: french, type: infantry, corps: iii, division: morand, strength: 9, morale: 5, at: O5, arrives: 2}
  - {id: morand-light, name: Morand's light infantry, side: french, type: light, corps: iii, division: morand, strength: 1, morale: 5, at: O5, arrives: 2}
  - {id: morand-guns, name: Morand's artillery, side: french, type: artillery, corps: iii, division: morand, strength: 2, morale: 5, at: O5, arrives: 2}
state:
  held:
    french: [I6, N5]
    prussian: [D10]
