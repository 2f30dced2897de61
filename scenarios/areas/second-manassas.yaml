format: 1
name: Second Manassas
date: 1862-08-26
minutes: 80
briefing: |
  Pope faces Lee across the Rappahannock, and grows stronger each day as McClellan's men come up from the Peninsula. Lee has divided his army. Jackson has slipped away to Salem, behind the Bull Run Mountains, and Thoroughfare Gap leads from there to the Union depot at Manassas Junction.

  The Confederates must take the key areas in Pope's rear, and unite their wings before either is trapped. The Union has the numbers, and lies between them. A point of strength is about 500 men, and the figures are approximate.
rules: areas
sides: [union, confederate]
attacker: confederate
first: confederate
turns: 7
points: {confederate: 26}
bases: {union: [fairfax, morrisville], confederate: [brandy, amissville, upperville]}
objectives:
  - {at: manassas, points: 10}
  - {at: centreville, points: 6}
  - {at: warrenton, points: 6}
  - {at: gainesville, points: 5}
  - {at: groveton, points: 5}
  - {at: henry-hill, points: 5}
  - {at: white-plains, points: 5}
  - {at: jeffersonton, points: 6}
state:
  held:
    union: [manassas, centreville, warrenton, gainesville, groveton, henry-hill]
    confederate: [white-plains, jeffersonton]
map:
  areas:
    - {id: amissville, name: Amissville, points: [[18, 66], [0, 69], [0, 47], [14, 51]]}
    - {id: jeffersonton, name: Jeffersonton, points: [[0, 96], [0, 69], [18, 66], [21, 78]]}
    - {id: brandy, name: Brandy Station, points: [[33, 96], [0, 96], [21, 78], [32, 84]]}
    - {id: orlean, name: Orlean, points: [[14, 51], [0, 47], [0, 33], [21, 33], [27, 39]]}
    - {id: salem, name: Salem, points: [[21, 16], [21, 33], [0, 33], [0, 17]]}
    - {id: white-plains, name: White Plains, ground: hill, points: [[27, 39], [21, 33], [21, 16], [41, 16], [41, 28]]}
    - {id: middleburg, name: Middleburg, points: [[21, 0], [42, 0], [41, 16], [21, 16]]}
    - {id: upperville, name: Upperville, points: [[0, 0], [21, 0], [21, 16], [0, 17]]}
    - {id: waterloo, name: Waterloo, points: [[18, 66], [14, 51], [27, 39], [33, 46], [31, 61]]}
    - {id: warrenton, name: Warrenton, ground: town, points: [[47, 62], [39, 66], [31, 61], [33, 46], [48, 48]]}
    - {id: springs, name: Sulphur Springs, points: [[32, 84], [21, 78], [18, 66], [31, 61], [39, 66], [39, 78]]}
    - {id: rappahannock, name: Rappahannock Station, points: [[57, 96], [33, 96], [32, 84], [39, 78], [57, 82]]}
    - {id: bealeton, name: Bealeton, points: [[57, 82], [39, 78], [39, 66], [47, 62], [57, 66]]}
    - {id: junction, name: Warrenton Junction, points: [[57, 82], [57, 66], [66, 60], [74, 62], [81, 78]]}
    - {id: auburn, name: Auburn, ground: woods, points: [[66, 60], [57, 66], [47, 62], [48, 48], [51, 45], [62, 48]]}
    - {id: new-baltimore, name: New Baltimore, points: [[48, 48], [33, 46], [27, 39], [41, 28], [51, 34], [51, 45]]}
    - {id: haymarket, name: Haymarket, points: [[51, 34], [41, 28], [41, 16], [57, 16], [62, 26]]}
    - {id: aldie, name: Aldie, points: [[42, 0], [66, 0], [57, 16], [41, 16]]}
    - {id: gainesville, name: Gainesville, points: [[62, 48], [51, 45], [51, 34], [62, 26], [71, 40]]}
    - {id: greenwich, name: Greenwich, points: [[82, 53], [74, 62], [66, 60], [62, 48], [71, 40], [80, 40]]}
    - {id: bristoe, name: Bristoe Station, points: [[81, 78], [74, 62], [82, 53], [101, 58], [96, 73]]}
    - {id: groveton, name: Groveton, ground: woods, points: [[80, 40], [71, 40], [62, 26], [78, 19]]}
    - {id: sudley, name: Sudley Springs, ground: hill, points: [[66, 0], [78, 19], [62, 26], [57, 16]]}
    - {id: henry-hill, name: Henry Hill, ground: hill, points: [[98, 35], [80, 40], [78, 19], [87, 17]]}
    - {id: manassas, name: Manassas Junction, points: [[101, 58], [82, 53], [80, 40], [98, 35]]}
    - {id: brentsville, name: Brentsville, points: [[120, 58], [120, 96], [96, 73], [101, 58]]}
    - {id: morrisville, name: Morrisville, points: [[83, 96], [57, 96], [57, 82], [81, 78]]}
    - {id: elk-run, name: Elk Run, ground: woods, points: [[120, 96], [83, 96], [81, 78], [96, 73]]}
    - {id: gum-springs, name: Gum Springs, points: [[66, 0], [91, 0], [92, 12], [87, 17], [78, 19]]}
    - {id: chantilly, name: Chantilly, ground: woods, points: [[91, 0], [120, 0], [105, 16], [92, 12]]}
    - {id: centreville, name: Centreville, ground: hill, points: [[108, 32], [98, 35], [87, 17], [92, 12], [105, 16]]}
    - {id: union-mills, name: Union Mills, points: [[120, 34], [120, 58], [101, 58], [98, 35], [108, 32]]}
    - {id: fairfax, name: Fairfax, points: [[120, 0], [120, 34], [108, 32], [105, 16]]}
  edges:
    river: [[amissville, waterloo], [brandy, springs], [gum-springs, henry-hill], [union-mills, brentsville]]
    ridge: [[white-plains, new-baltimore]]
    bridge: [[amissville, orlean], [jeffersonton, springs], [brandy, rappahannock], [sudley, gum-springs],
      [henry-hill, centreville], [manassas, union-mills]]
units:
  - {id: schenck, name: Schenck, side: union, type: infantry, strength: 12, at: waterloo}
  - {id: schurz, name: Schurz, side: union, type: infantry, strength: 10, at: waterloo}
  - {id: king, name: King, side: union, type: infantry, strength: 18, at: springs}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, strength: 16, at: warrenton}
  - {id: reynolds, name: Reynolds, side: union, type: infantry, strength: 10, at: warrenton}
  - {id: banks, name: Banks, side: union, type: infantry, strength: 14, at: rappahannock}
  - {id: reno, name: Reno, side: union, type: infantry, strength: 14, at: bealeton}
  - {id: kearny, name: Kearny, side: union, type: infantry, strength: 10, at: junction}
  - {id: hooker, name: Hooker, side: union, type: infantry, strength: 12, at: junction}
  - {id: morell, name: Morell, side: union, type: infantry, strength: 12, arrives: 2, at: morrisville}
  - {id: sykes, name: Sykes, side: union, type: infantry, strength: 10, arrives: 2, at: morrisville}
  - {id: franklin, name: Franklin, side: union, type: infantry, strength: 18, arrives: 5, at: fairfax}
  - {id: bayard, name: Bayard, side: union, type: cavalry, strength: 4, at: auburn}
  - {id: buford, name: Buford, side: union, type: cavalry, strength: 4, at: waterloo}
  - {id: sigel, name: Sigel, side: union, type: officer, offense: 0, defense: 1, at: waterloo}
  - {id: mcdowell, name: McDowell, side: union, type: officer, offense: 1, defense: 1, at: warrenton}
  - {id: heintzelman, name: Heintzelman, side: union, type: officer, offense: 1, defense: 1, at: junction}
  - {id: porter, name: Porter, side: union, type: officer, offense: 1, defense: 3, arrives: 2, at: morrisville}
  - {id: pope, name: Pope, side: union, type: commander, at: warrenton}
  - {id: guards-1, name: Depot guards, side: union, type: dummy, at: manassas}
  - {id: guards-2, name: Railway guards, side: union, type: dummy, at: bristoe}
  - {id: taliaferro, name: Taliaferro, side: confederate, type: infantry, strength: 12, at: salem}
  - {id: lawton, name: Lawton, side: confederate, type: infantry, strength: 14, at: salem}
  - {id: branch, name: Branch, side: confederate, type: infantry, strength: 12, at: salem}
  - {id: gregg, name: Gregg, side: confederate, type: infantry, strength: 10, at: salem}
  - {id: hood, name: Hood, side: confederate, type: infantry, strength: 10, at: jeffersonton}
  - {id: wilcox, name: Wilcox, side: confederate, type: infantry, strength: 12, at: jeffersonton}
  - {id: kemper, name: Kemper, side: confederate, type: infantry, strength: 10, at: amissville}
  - {id: jones, name: D. R. Jones, side: confederate, type: infantry, strength: 10, at: amissville}
  - {id: anderson, name: R. H. Anderson, side: confederate, type: infantry, strength: 14, at: brandy}
  - {id: sd-lee, name: S. D. Lee, side: confederate, type: artillery, strength: 6, at: jeffersonton}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, strength: 8, at: white-plains}
  - {id: jackson, name: Jackson, side: confederate, type: officer, offense: 3, defense: 3, at: salem}
  - {id: ewell, name: Ewell, side: confederate, type: officer, offense: 2, defense: 1, at: salem}
  - {id: ap-hill, name: A. P. Hill, side: confederate, type: officer, offense: 2, defense: 2, at: salem}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, offense: 3, defense: 2, at: jeffersonton}
  - {id: lee, name: Lee, side: confederate, type: commander, at: jeffersonton}
  - {id: ruse-1, name: Campfires, side: confederate, type: dummy, at: brandy}
  - {id: ruse-2, name: Dust clouds, side: confederate, type: dummy, at: orlean}
