format: 1
name: The Seven Days
date: 1862-06-25
minutes: 90
briefing: |
  McClellan is at the gates of Richmond, with his army astride the Chickahominy. Only Porter's corps is on the north bank, covering the railway to the base at White House. Lee has gathered most of his army against it, and Jackson has come down from the Valley to Ashland.

  The Confederates must drive the enemy from his positions in seven days, while a thin screen guards Richmond. The Union can hold, change its base to Harrison's Landing on the James, or call the bluff and go for the city. A point of strength is about 500 men. Key areas, enemy losses and forces cut off all score.
rules: areas
sides: [union, confederate]
attacker: confederate
first: confederate
turns: 7
points: {union: 6}
bases: {union: [white-house, harrisons], confederate: [richmond, ashland]}
objectives:
  - {at: richmond, points: 24}
  - {at: white-house, points: 8}
  - {at: harrisons, points: 8}
  - {at: gaines-mill, points: 6}
  - {at: dispatch, points: 5}
  - {at: fair-oaks, points: 6}
  - {at: savages, points: 6}
  - {at: glendale, points: 5}
  - {at: malvern, points: 5}
state:
  held:
    union: [white-house, harrisons, gaines-mill, dispatch, fair-oaks, savages, glendale, malvern]
    confederate: [richmond]
map:
  areas:
    - {id: ashland, name: Ashland, points: [[0, 0], [23, 0], [23, 6], [15, 17], [0, 13]]}
    - {id: hanover, name: Hanover Court House, points: [[23, 0], [46, 0], [38, 19], [23, 6]]}
    - {id: atlee, name: Atlee's Station, points: [[15, 17], [23, 6], [38, 19], [23, 28], [18, 25]]}
    - {id: hundleys, name: Hundley's Corner, ground: woods, points: [[46, 0], [55, 0], [58, 12], [52, 20], [38, 19]]}
    - {id: old-church, name: Old Church, points: [[55, 0], [81, 0], [74, 18], [58, 12]]}
    - {id: mechanicsville, name: Mechanicsville, points: [[23, 28], [38, 19], [41, 35], [34, 40], [26, 37]]}
    - {id: beaver-dam, name: Beaver Dam Creek, ground: hill, points: [[41, 35], [38, 19], [52, 20], [56, 29], [49, 37]]}
    - {id: bethesda, name: Bethesda Church, points: [[64, 31], [56, 29], [52, 20], [58, 12], [74, 18]]}
    - {id: gaines-mill, name: Gaines's Mill, ground: hill, points: [[49, 37], [56, 29], [64, 31], [69, 40], [59, 48], [52, 46]]}
    - {id: cold-harbor, name: Old Cold Harbor, ground: woods, points: [[69, 40], [64, 31], [74, 18], [89, 29], [73, 41]]}
    - {id: tunstalls, name: Tunstall's Station, points: [[81, 0], [96, 0], [97, 24], [89, 29], [74, 18]]}
    - {id: white-house, name: White House, points: [[96, 0], [116, 0], [116, 27], [97, 24]]}
    - {id: dispatch, name: Dispatch Station, points: [[73, 41], [89, 29], [95, 50], [78, 51]]}
    - {id: baltimore, name: Baltimore Store, ground: woods, points: [[116, 27], [116, 46], [95, 50], [89, 29], [97, 24]]}
    - {id: providence, name: Providence Forge, points: [[116, 46], [116, 70], [101, 71], [94, 63], [95, 50]]}
    - {id: yellow-tavern, name: Yellow Tavern, points: [[0, 39], [0, 13], [15, 17], [18, 25]]}
    - {id: brook, name: Brook Church, points: [[0, 39], [18, 25], [23, 28], [26, 37], [17, 46]]}
    - {id: richmond, name: Richmond, ground: town, points: [[0, 68], [0, 39], [17, 46], [19, 55], [7, 68]]}
    - {id: fairfield, name: Fairfield, points: [[19, 55], [17, 46], [26, 37], [34, 40], [36, 50], [27, 57]]}
    - {id: old-tavern, name: Old Tavern, points: [[36, 50], [34, 40], [41, 35], [49, 37], [52, 46], [44, 53]]}
    - {id: oak-grove, name: Oak Grove, ground: woods, points: [[27, 57], [36, 50], [44, 53], [46, 62], [33, 72]]}
    - {id: fair-oaks, name: Fair Oaks, points: [[46, 62], [44, 53], [52, 46], [59, 48], [61, 58], [54, 65]]}
    - {id: savages, name: Savage's Station, points: [[61, 58], [59, 48], [69, 40], [73, 41], [78, 51], [72, 61]]}
    - {id: antioch, name: Antioch Church, points: [[76, 69], [72, 61], [78, 51], [95, 50], [94, 63]]}
    - {id: white-oak, name: White Oak Swamp, ground: swamp, points: [[56, 77], [54, 65], [61, 58], [72, 61], [76, 69]]}
    - {id: darbytown, name: Darbytown, points: [[7, 68], [19, 55], [27, 57], [33, 72], [21, 78]]}
    - {id: chaffins, name: Chaffin's Bluff, ground: hill, points: [[18, 98], [0, 98], [0, 68], [7, 68], [21, 78]]}
    - {id: brightwells, name: Brightwell's, ground: woods, points: [[33, 72], [46, 62], [54, 65], [56, 77], [41, 81]]}
    - {id: glendale, name: Glendale, ground: woods, points: [[61, 87], [56, 77], [76, 69], [80, 83]]}
    - {id: new-market, name: New Market, points: [[39, 98], [18, 98], [21, 78], [33, 72], [41, 81]]}
    - {id: st-marys, name: St Mary's Church, points: [[80, 83], [76, 69], [94, 63], [101, 71], [96, 80]]}
    - {id: malvern, name: Malvern Hill, ground: hill, points: [[59, 98], [39, 98], [41, 81], [56, 77], [61, 87]]}
    - {id: haxalls, name: Haxall's, points: [[81, 98], [59, 98], [61, 87], [80, 83]]}
    - {id: harrisons, name: Harrison's Landing, points: [[104, 98], [81, 98], [80, 83], [96, 80]]}
    - {id: charles-city, name: Charles City, points: [[116, 70], [116, 98], [104, 98], [96, 80], [101, 71]]}
  edges:
    river: [[atlee, yellow-tavern], [mechanicsville, brook], [mechanicsville, old-tavern], [beaver-dam, old-tavern],
      [gaines-mill, fair-oaks], [cold-harbor, savages], [dispatch, savages], [providence, antioch],
      [providence, charles-city]]
    bridge: [[atlee, brook], [mechanicsville, fairfield], [gaines-mill, old-tavern], [gaines-mill, savages],
      [dispatch, antioch], [providence, st-marys], [ashland, yellow-tavern]]
units:
  - {id: mccall, name: McCall, side: union, type: infantry, strength: 18, at: beaver-dam}
  - {id: morell, name: Morell, side: union, type: infantry, strength: 22, at: gaines-mill}
  - {id: sykes, name: Sykes, side: union, type: infantry, strength: 10, at: gaines-mill}
  - {id: slocum, name: Slocum, side: union, type: infantry, strength: 18, at: savages}
  - {id: smith, name: Smith, side: union, type: infantry, strength: 18, at: fair-oaks}
  - {id: richardson, name: Richardson, side: union, type: infantry, strength: 16, at: fair-oaks}
  - {id: sedgwick, name: Sedgwick, side: union, type: infantry, strength: 18, at: fair-oaks}
  - {id: hooker, name: Hooker, side: union, type: infantry, strength: 18, at: oak-grove}
  - {id: kearny, name: Kearny, side: union, type: infantry, strength: 16, at: oak-grove}
  - {id: couch, name: Couch, side: union, type: infantry, strength: 16, at: white-oak}
  - {id: peck, name: Peck, side: union, type: infantry, strength: 10, at: white-oak}
  - {id: casey, name: Casey, side: union, type: infantry, strength: 8, at: white-house}
  - {id: hunt, name: Hunt, side: union, type: artillery, strength: 10, at: savages}
  - {id: cooke, name: Cooke, side: union, type: cavalry, strength: 6, at: cold-harbor}
  - {id: stoneman, name: Stoneman, side: union, type: cavalry, strength: 4, at: bethesda}
  - {id: porter, name: Porter, side: union, type: officer, offense: 1, defense: 3, at: gaines-mill}
  - {id: sumner, name: Sumner, side: union, type: officer, offense: 1, defense: 1, at: fair-oaks}
  - {id: heintzelman, name: Heintzelman, side: union, type: officer, offense: 1, defense: 1, at: oak-grove}
  - {id: franklin, name: Franklin, side: union, type: officer, offense: 0, defense: 1, at: savages}
  - {id: mcclellan, name: McClellan, side: union, type: commander, at: savages}
  - {id: pickets-1, name: Pickets, side: union, type: dummy, at: mechanicsville}
  - {id: pickets-2, name: Pickets, side: union, type: dummy, at: dispatch}
  - {id: branch, name: Branch, side: confederate, type: infantry, strength: 16, at: atlee}
  - {id: field, name: Field, side: confederate, type: infantry, strength: 16, at: brook}
  - {id: anderson, name: R. H. Anderson, side: confederate, type: infantry, strength: 22, at: brook}
  - {id: rodes, name: Rodes, side: confederate, type: infantry, strength: 12, at: fairfield}
  - {id: ripley, name: Ripley, side: confederate, type: infantry, strength: 12, at: fairfield}
  - {id: winder, name: Winder, side: confederate, type: infantry, strength: 14, at: ashland}
  - {id: ewell, name: Ewell, side: confederate, type: infantry, strength: 14, at: ashland}
  - {id: whiting, name: Whiting, side: confederate, type: infantry, strength: 10, at: ashland}
  - {id: mclaws, name: McLaws, side: confederate, type: infantry, strength: 16, at: old-tavern}
  - {id: jones, name: D. R. Jones, side: confederate, type: infantry, strength: 16, at: old-tavern}
  - {id: huger, name: Huger, side: confederate, type: infantry, strength: 20, at: darbytown}
  - {id: holmes, name: Holmes, side: confederate, type: infantry, strength: 16, arrives: 3, at: chaffins}
  - {id: pendleton, name: Pendleton, side: confederate, type: artillery, strength: 4, at: richmond}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, strength: 6, at: hanover}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, offense: 2, defense: 2, at: brook}
  - {id: ap-hill, name: A. P. Hill, side: confederate, type: officer, offense: 2, defense: 1, at: brook}
  - {id: dh-hill, name: D. H. Hill, side: confederate, type: officer, offense: 2, defense: 2, at: fairfield}
  - {id: jackson, name: Jackson, side: confederate, type: officer, offense: 1, defense: 2, at: ashland}
  - {id: magruder, name: Magruder, side: confederate, type: officer, offense: 0, defense: 2, at: old-tavern}
  - {id: lee, name: Lee, side: confederate, type: commander, at: fairfield}
  - {id: ruse-1, name: Quaker guns, side: confederate, type: dummy, at: old-tavern}
  - {id: ruse-2, name: Campfires, side: confederate, type: dummy, at: darbytown}
  - {id: ruse-3, name: Marching band, side: confederate, type: dummy, at: richmond}
