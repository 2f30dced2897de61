format: 1
name: Second Manassas
date: 1862-08-26
minutes: 80
briefing: |
  Pope faces Lee across the Rappahannock, and grows stronger each day as McClellan's men come up from the Peninsula. Lee has divided his army. Jackson has slipped away to Salem, behind the Bull Run Mountains, and Thoroughfare Gap leads from there to the Union depot at Manassas Junction.

  The Confederates must take the key areas in Pope's rear, and unite their wings before either is trapped. The Union has the numbers, and lies between them. A point of strength is about a thousand men, and the figures are approximate.
rules: areas
sides: [union, confederate]
first: confederate
turns: 7
points: {confederate: 0}
bases: {union: [fairfax, morrisville], confederate: [brandy, amissville, upperville]}
objectives:
  - {at: manassas, points: 6}
  - {at: centreville, points: 4}
  - {at: warrenton, points: 4}
  - {at: gainesville, points: 3}
  - {at: groveton, points: 3}
  - {at: henry-hill, points: 3}
  - {at: white-plains, points: 3}
  - {at: jeffersonton, points: 4}
state:
  held:
    union: [manassas, centreville, warrenton, gainesville, groveton, henry-hill]
    confederate: [white-plains, jeffersonton]
map:
  areas:
    - {id: amissville, name: Amissville, points: [[16, 63], [0, 71], [0, 47], [15, 52]]}
    - {id: jeffersonton, name: Jeffersonton, points: [[24, 79], [0, 92], [0, 71], [16, 63], [21, 65]]}
    - {id: brandy, name: Brandy Station, points: [[34, 96], [0, 96], [0, 92], [24, 79], [32, 82]]}
    - {id: orlean, name: Orlean, points: [[15, 52], [0, 47], [0, 32], [24, 35], [28, 39]]}
    - {id: salem, name: Salem, points: [[22, 15], [24, 35], [0, 32], [0, 18]]}
    - {id: white-plains, name: White Plains, ground: hill, points: [[28, 39], [24, 35], [22, 15], [42, 16], [42, 28]]}
    - {id: middleburg, name: Middleburg, points: [[22, 0], [42, 0], [42, 16], [22, 15]]}
    - {id: upperville, name: Upperville, points: [[0, 0], [22, 0], [22, 15], [0, 18]]}
    - {id: waterloo, name: Waterloo, points: [[21, 65], [16, 63], [15, 52], [28, 39], [32, 44], [33, 61]]}
    - {id: warrenton, name: Warrenton, ground: town, points: [[46, 62], [40, 65], [33, 61], [32, 44], [49, 48]]}
    - {id: springs, name: Sulphur Springs, points: [[32, 82], [24, 79], [21, 65], [33, 61], [40, 65], [39, 77]]}
    - {id: rappahannock, name: Rappahannock Station, points: [[55, 96], [34, 96], [32, 82], [39, 77], [56, 82]]}
    - {id: bealeton, name: Bealeton, points: [[56, 82], [39, 77], [40, 65], [46, 62], [55, 66]]}
    - {id: junction, name: Warrenton Junction, points: [[56, 82], [55, 66], [64, 60], [74, 63], [79, 75]]}
    - {id: auburn, name: Auburn, ground: woods, points: [[64, 60], [55, 66], [46, 62], [49, 48], [53, 46], [60, 48]]}
    - {id: new-baltimore, name: New Baltimore, points: [[53, 46], [49, 48], [32, 44], [28, 39], [42, 28], [52, 34]]}
    - {id: haymarket, name: Haymarket, points: [[52, 34], [42, 28], [42, 16], [57, 16], [63, 26]]}
    - {id: aldie, name: Aldie, points: [[42, 0], [66, 0], [57, 16], [42, 16]]}
    - {id: gainesville, name: Gainesville, points: [[72, 41], [60, 48], [53, 46], [52, 34], [63, 26]]}
    - {id: greenwich, name: Greenwich, points: [[74, 63], [64, 60], [60, 48], [72, 41], [78, 40], [80, 48]]}
    - {id: bristoe, name: Bristoe Station, points: [[79, 75], [74, 63], [80, 48], [99, 55], [91, 70]]}
    - {id: groveton, name: Groveton, ground: woods, points: [[78, 40], [72, 41], [63, 26], [80, 18]]}
    - {id: sudley, name: Sudley Springs, ground: hill, points: [[80, 18], [63, 26], [57, 16], [66, 0]]}
    - {id: henry-hill, name: Henry Hill, ground: hill, points: [[98, 34], [78, 40], [80, 18], [86, 17]]}
    - {id: manassas, name: Manassas Junction, points: [[99, 55], [80, 48], [78, 40], [98, 34]]}
    - {id: brentsville, name: Brentsville, points: [[120, 58], [120, 96], [91, 70], [99, 55]]}
    - {id: morrisville, name: Morrisville, points: [[82, 96], [55, 96], [56, 82], [79, 75]]}
    - {id: elk-run, name: Elk Run, ground: woods, points: [[120, 96], [82, 96], [79, 75], [91, 70]]}
    - {id: gum-springs, name: Gum Springs, points: [[66, 0], [90, 0], [90, 13], [86, 17], [80, 18]]}
    - {id: chantilly, name: Chantilly, ground: woods, points: [[90, 0], [120, 0], [105, 15], [90, 13]]}
    - {id: centreville, name: Centreville, ground: hill, points: [[105, 32], [98, 34], [86, 17], [90, 13], [105, 15]]}
    - {id: union-mills, name: Union Mills, points: [[120, 35], [120, 58], [99, 55], [98, 34], [105, 32]]}
    - {id: fairfax, name: Fairfax, points: [[120, 0], [120, 35], [105, 32], [105, 15]]}
  edges:
    river: [[amissville, waterloo], [jeffersonton, waterloo], [brandy, springs], [gum-springs, henry-hill],
      [union-mills, brentsville]]
    ridge: [[white-plains, new-baltimore]]
    bridge: [[amissville, orlean], [jeffersonton, springs], [brandy, rappahannock], [sudley, gum-springs],
      [henry-hill, centreville], [manassas, union-mills]]
units:
  - {id: schenck, name: Schenck, side: union, type: infantry, strength: 6, at: waterloo}
  - {id: schurz, name: Schurz, side: union, type: infantry, strength: 5, at: waterloo}
  - {id: king, name: King, side: union, type: infantry, strength: 9, at: springs}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, strength: 8, at: warrenton}
  - {id: reynolds, name: Reynolds, side: union, type: infantry, strength: 5, at: warrenton}
  - {id: banks, name: Banks, side: union, type: infantry, strength: 7, at: rappahannock}
  - {id: reno, name: Reno, side: union, type: infantry, strength: 7, at: bealeton}
  - {id: kearny, name: Kearny, side: union, type: infantry, strength: 5, at: junction}
  - {id: hooker, name: Hooker, side: union, type: infantry, strength: 6, at: junction}
  - {id: morell, name: Morell, side: union, type: infantry, strength: 6, arrives: 2, at: morrisville}
  - {id: sykes, name: Sykes, side: union, type: infantry, strength: 5, arrives: 2, at: morrisville}
  - {id: franklin, name: Franklin, side: union, type: infantry, strength: 9, arrives: 5, at: fairfax}
  - {id: bayard, name: Bayard, side: union, type: cavalry, strength: 2, at: auburn}
  - {id: buford, name: Buford, side: union, type: cavalry, strength: 2, at: waterloo}
  - {id: sigel, name: Sigel, side: union, type: officer, offense: 0, defense: 1, at: waterloo}
  - {id: mcdowell, name: McDowell, side: union, type: officer, offense: 1, defense: 1, at: warrenton}
  - {id: heintzelman, name: Heintzelman, side: union, type: officer, offense: 1, defense: 1, at: junction}
  - {id: porter, name: Porter, side: union, type: officer, offense: 1, defense: 3, arrives: 2, at: morrisville}
  - {id: pope, name: Pope, side: union, type: commander, at: warrenton}
  - {id: guards-1, name: Depot guards, side: union, type: dummy, at: manassas}
  - {id: guards-2, name: Railway guards, side: union, type: dummy, at: bristoe}
  - {id: taliaferro, name: Taliaferro, side: confederate, type: infantry, strength: 6, at: salem}
  - {id: lawton, name: Lawton, side: confederate, type: infantry, strength: 7, at: salem}
  - {id: branch, name: Branch, side: confederate, type: infantry, strength: 6, at: salem}
  - {id: gregg, name: Gregg, side: confederate, type: infantry, strength: 5, at: salem}
  - {id: hood, name: Hood, side: confederate, type: infantry, strength: 5, at: jeffersonton}
  - {id: wilcox, name: Wilcox, side: confederate, type: infantry, strength: 6, at: jeffersonton}
  - {id: kemper, name: Kemper, side: confederate, type: infantry, strength: 5, at: amissville}
  - {id: jones, name: D. R. Jones, side: confederate, type: infantry, strength: 5, at: amissville}
  - {id: anderson, name: R. H. Anderson, side: confederate, type: infantry, strength: 7, at: brandy}
  - {id: sd-lee, name: S. D. Lee, side: confederate, type: artillery, strength: 3, at: jeffersonton}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, strength: 4, at: white-plains}
  - {id: jackson, name: Jackson, side: confederate, type: officer, offense: 3, defense: 3, at: salem}
  - {id: ewell, name: Ewell, side: confederate, type: officer, offense: 2, defense: 1, at: salem}
  - {id: ap-hill, name: A. P. Hill, side: confederate, type: officer, offense: 2, defense: 2, at: salem}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, offense: 3, defense: 2, at: jeffersonton}
  - {id: lee, name: Lee, side: confederate, type: commander, at: jeffersonton}
  - {id: ruse-1, name: Campfires, side: confederate, type: dummy, at: brandy}
  - {id: ruse-2, name: Dust clouds, side: confederate, type: dummy, at: orlean}
