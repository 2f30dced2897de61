format: 1
name: The Seven Days
date: 1862-06-25
minutes: 90
briefing: |
  McClellan is at the gates of Richmond, with his army astride the Chickahominy. Only Porter's corps is on the north bank, covering the railway to the base at White House. Lee has gathered most of his army against it, and Jackson has come down from the Valley to Ashland.

  The Confederates must drive the enemy from his positions in seven days, while a thin screen guards Richmond. The Union can hold, change its base to Harrison's Landing on the James, or call the bluff and go for the city. A point of strength is about a thousand men. Key areas, enemy losses and forces cut off all score.
rules: areas
sides: [union, confederate]
first: confederate
turns: 7
points: {confederate: 0}
bases: {union: [white-house, harrisons], confederate: [richmond, ashland]}
objectives:
  - {at: richmond, points: 15}
  - {at: white-house, points: 5}
  - {at: harrisons, points: 5}
  - {at: gaines-mill, points: 4}
  - {at: dispatch, points: 3}
  - {at: fair-oaks, points: 4}
  - {at: savages, points: 4}
  - {at: glendale, points: 3}
  - {at: malvern, points: 3}
state:
  held:
    union: [white-house, harrisons, gaines-mill, dispatch, fair-oaks, savages, glendale, malvern]
    confederate: [richmond]
map:
  areas:
    - {id: ashland, name: Ashland, points: [[0, 0], [24, 0], [25, 7], [16, 17], [0, 12]]}
    - {id: hanover, name: Hanover Court House, points: [[24, 0], [52, 0], [36, 15], [25, 7]]}
    - {id: atlee, name: Atlee's Station, points: [[16, 17], [25, 7], [36, 15], [38, 21], [25, 27], [19, 24]]}
    - {id: hundleys, name: Hundley's Corner, ground: woods, points: [[38, 21], [36, 15], [52, 0], [56, 12], [52, 22]]}
    - {id: old-church, name: Old Church, points: [[52, 0], [82, 0], [73, 19], [56, 12]]}
    - {id: mechanicsville, name: Mechanicsville, points: [[25, 27], [38, 21], [41, 35], [36, 39], [28, 36]]}
    - {id: beaver-dam, name: Beaver Dam Creek, ground: hill, points: [[41, 35], [38, 21], [52, 22], [56, 29], [48, 37]]}
    - {id: bethesda, name: Bethesda Church, points: [[62, 31], [56, 29], [52, 22], [56, 12], [73, 19]]}
    - {id: gaines-mill, name: Gaines's Mill, ground: hill, points: [[48, 37], [56, 29], [62, 31], [67, 42], [59, 48], [51, 46]]}
    - {id: cold-harbor, name: Old Cold Harbor, ground: woods, points: [[67, 42], [62, 31], [73, 19], [86, 31], [71, 42]]}
    - {id: tunstalls, name: Tunstall's Station, points: [[82, 0], [96, 0], [96, 25], [86, 31], [73, 19]]}
    - {id: white-house, name: White House, points: [[96, 0], [116, 0], [116, 32], [96, 25]]}
    - {id: dispatch, name: Dispatch Station, points: [[71, 42], [86, 31], [93, 51], [76, 52]]}
    - {id: baltimore, name: Baltimore Store, ground: woods, points: [[116, 32], [116, 44], [93, 51], [86, 31], [96, 25]]}
    - {id: providence, name: Providence Forge, points: [[116, 44], [116, 69], [98, 69], [93, 63], [93, 51]]}
    - {id: yellow-tavern, name: Yellow Tavern, points: [[0, 39], [0, 12], [16, 17], [19, 24], [5, 38]]}
    - {id: brook, name: Brook Church, points: [[5, 38], [19, 24], [25, 27], [28, 36], [19, 45]]}
    - {id: richmond, name: Richmond, ground: town, points: [[0, 64], [0, 39], [5, 38], [19, 45], [22, 54], [10, 64]]}
    - {id: fairfield, name: Fairfield, points: [[22, 54], [19, 45], [28, 36], [36, 39], [36, 50], [28, 55]]}
    - {id: old-tavern, name: Old Tavern, points: [[36, 50], [36, 39], [41, 35], [48, 37], [51, 46], [45, 52]]}
    - {id: oak-grove, name: Oak Grove, ground: woods, points: [[28, 55], [36, 50], [45, 52], [47, 61], [35, 69]]}
    - {id: fair-oaks, name: Fair Oaks, points: [[47, 61], [45, 52], [51, 46], [59, 48], [61, 58], [54, 63]]}
    - {id: savages, name: Savage's Station, points: [[61, 58], [59, 48], [67, 42], [71, 42], [76, 52], [71, 61]]}
    - {id: antioch, name: Antioch Church, points: [[74, 70], [71, 61], [76, 52], [93, 51], [93, 63]]}
    - {id: white-oak, name: White Oak Swamp, ground: swamp, points: [[56, 75], [54, 63], [61, 58], [71, 61], [74, 70]]}
    - {id: darbytown, name: Darbytown, points: [[10, 64], [22, 54], [28, 55], [35, 69], [22, 76]]}
    - {id: chaffins, name: Chaffin's Bluff, ground: hill, points: [[20, 98], [0, 98], [0, 64], [10, 64], [22, 76]]}
    - {id: brightwells, name: Brightwell's, ground: woods, points: [[35, 69], [47, 61], [54, 63], [56, 75], [43, 79]]}
    - {id: glendale, name: Glendale, ground: woods, points: [[61, 88], [56, 75], [74, 70], [78, 83]]}
    - {id: new-market, name: New Market, points: [[37, 98], [20, 98], [22, 76], [35, 69], [43, 79]]}
    - {id: st-marys, name: St Mary's Church, points: [[78, 83], [74, 70], [93, 63], [98, 69], [95, 79]]}
    - {id: malvern, name: Malvern Hill, ground: hill, points: [[58, 98], [37, 98], [43, 79], [56, 75], [61, 88]]}
    - {id: haxalls, name: Haxall's, points: [[81, 98], [58, 98], [61, 88], [78, 83]]}
    - {id: harrisons, name: Harrison's Landing, points: [[105, 98], [81, 98], [78, 83], [95, 79]]}
    - {id: charles-city, name: Charles City, points: [[116, 69], [116, 98], [105, 98], [95, 79], [98, 69]]}
  edges:
    river: [[atlee, yellow-tavern], [mechanicsville, brook], [mechanicsville, old-tavern], [beaver-dam, old-tavern],
      [gaines-mill, fair-oaks], [cold-harbor, savages], [dispatch, savages], [providence, antioch],
      [providence, charles-city]]
    bridge: [[atlee, brook], [mechanicsville, fairfield], [gaines-mill, old-tavern], [gaines-mill, savages],
      [dispatch, antioch], [providence, st-marys], [ashland, yellow-tavern]]
units:
  - {id: mccall, name: McCall, side: union, type: infantry, strength: 9, at: beaver-dam}
  - {id: morell, name: Morell, side: union, type: infantry, strength: 11, at: gaines-mill}
  - {id: sykes, name: Sykes, side: union, type: infantry, strength: 5, at: gaines-mill}
  - {id: slocum, name: Slocum, side: union, type: infantry, strength: 9, at: savages}
  - {id: smith, name: Smith, side: union, type: infantry, strength: 9, at: fair-oaks}
  - {id: richardson, name: Richardson, side: union, type: infantry, strength: 8, at: fair-oaks}
  - {id: sedgwick, name: Sedgwick, side: union, type: infantry, strength: 9, at: fair-oaks}
  - {id: hooker, name: Hooker, side: union, type: infantry, strength: 9, at: oak-grove}
  - {id: kearny, name: Kearny, side: union, type: infantry, strength: 8, at: oak-grove}
  - {id: couch, name: Couch, side: union, type: infantry, strength: 8, at: white-oak}
  - {id: peck, name: Peck, side: union, type: infantry, strength: 5, at: white-oak}
  - {id: casey, name: Casey, side: union, type: infantry, strength: 4, at: white-house}
  - {id: hunt, name: Hunt, side: union, type: artillery, strength: 5, at: savages}
  - {id: cooke, name: Cooke, side: union, type: cavalry, strength: 3, at: cold-harbor}
  - {id: stoneman, name: Stoneman, side: union, type: cavalry, strength: 2, at: bethesda}
  - {id: porter, name: Porter, side: union, type: officer, offense: 1, defense: 3, at: gaines-mill}
  - {id: sumner, name: Sumner, side: union, type: officer, offense: 1, defense: 1, at: fair-oaks}
  - {id: heintzelman, name: Heintzelman, side: union, type: officer, offense: 1, defense: 1, at: oak-grove}
  - {id: franklin, name: Franklin, side: union, type: officer, offense: 0, defense: 1, at: savages}
  - {id: mcclellan, name: McClellan, side: union, type: commander, at: savages}
  - {id: pickets-1, name: Pickets, side: union, type: dummy, at: mechanicsville}
  - {id: pickets-2, name: Pickets, side: union, type: dummy, at: dispatch}
  - {id: branch, name: Branch, side: confederate, type: infantry, strength: 8, at: atlee}
  - {id: field, name: Field, side: confederate, type: infantry, strength: 8, at: brook}
  - {id: anderson, name: R. H. Anderson, side: confederate, type: infantry, strength: 11, at: brook}
  - {id: rodes, name: Rodes, side: confederate, type: infantry, strength: 6, at: fairfield}
  - {id: ripley, name: Ripley, side: confederate, type: infantry, strength: 6, at: fairfield}
  - {id: winder, name: Winder, side: confederate, type: infantry, strength: 7, at: ashland}
  - {id: ewell, name: Ewell, side: confederate, type: infantry, strength: 7, at: ashland}
  - {id: whiting, name: Whiting, side: confederate, type: infantry, strength: 5, at: ashland}
  - {id: mclaws, name: McLaws, side: confederate, type: infantry, strength: 8, at: old-tavern}
  - {id: jones, name: D. R. Jones, side: confederate, type: infantry, strength: 8, at: old-tavern}
  - {id: huger, name: Huger, side: confederate, type: infantry, strength: 10, at: darbytown}
  - {id: holmes, name: Holmes, side: confederate, type: infantry, strength: 8, arrives: 3, at: chaffins}
  - {id: pendleton, name: Pendleton, side: confederate, type: artillery, strength: 2, at: richmond}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, strength: 3, at: hanover}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, offense: 2, defense: 2, at: brook}
  - {id: ap-hill, name: A. P. Hill, side: confederate, type: officer, offense: 2, defense: 1, at: brook}
  - {id: dh-hill, name: D. H. Hill, side: confederate, type: officer, offense: 2, defense: 2, at: fairfield}
  - {id: jackson, name: Jackson, side: confederate, type: officer, offense: 1, defense: 2, at: ashland}
  - {id: magruder, name: Magruder, side: confederate, type: officer, offense: 0, defense: 2, at: old-tavern}
  - {id: lee, name: Lee, side: confederate, type: commander, at: fairfield}
  - {id: ruse-1, name: Quaker guns, side: confederate, type: dummy, at: old-tavern}
  - {id: ruse-2, name: Campfires, side: confederate, type: dummy, at: darbytown}
  - {id: ruse-3, name: Marching band, side: confederate, type: dummy, at: richmond}
