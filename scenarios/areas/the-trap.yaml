format: 1
name: The Trap
minutes: 10
briefing: |
  A lesson in area defense. Two Union divisions hold the Crossroads, and five borders lead out of it. The river closes one. Each border that Confederate infantry comes in by gets an arrow, which the enemy cannot leave across, and an area with any Confederate piece in it is no refuge.

  March Hill in from West Farm, and Hood by way of North Field. Send Ewell round by South Lane, and Stuart on to East Road. Then attack, and let two positions with officers combine. A beaten defender with no way out surrenders. Come in by one border only, and he will mark his line and slip away. Union help arrives in the second turn.
rules: areas
sides: [confederate, union]
turns: 2
points: {union: 3}
bases: {confederate: camp, union: depot}
objectives: [{at: crossroads, points: 10}]
state: {held: {union: crossroads}}
map:
  areas:
    - {id: crossroads, name: The Crossroads, borders: [north-field, marsh, east-road, south-ford, west-farm]}
    - {id: north-field, name: North Field, borders: [edge, marsh, crossroads, west-farm, camp]}
    - {id: marsh, name: The Marsh, ground: swamp, borders: [edge, depot, east-road, crossroads, north-field]}
    - {id: east-road, name: East Road, borders: [marsh, depot, edge, south-ford, crossroads]}
    - {id: south-ford, name: South Lane, borders: [crossroads, east-road, edge, west-farm]}
    - {id: west-farm, name: West Farm, borders: [north-field, crossroads, south-ford, edge, camp]}
    - {id: camp, name: The Camp, ground: hill, borders: [edge, north-field, west-farm]}
    - {id: depot, name: The Depot, ground: town, borders: [edge, east-road, marsh]}
  edges:
    river: [[marsh, crossroads], [marsh, east-road]]
    bridge: [[marsh, north-field]]
units:
  - {id: hill, name: Hill, side: confederate, type: infantry, strength: 16, at: west-farm}
  - {id: ewell, name: Ewell, side: confederate, type: infantry, strength: 14, at: west-farm}
  - {id: hood, name: Hood, side: confederate, type: infantry, strength: 14, at: camp}
  - {id: stuart, name: Stuart, side: confederate, type: cavalry, strength: 6, at: west-farm}
  - {id: jackson, name: Jackson, side: confederate, type: officer, offense: 2, defense: 2, at: west-farm}
  - {id: longstreet, name: Longstreet, side: confederate, type: officer, offense: 2, defense: 2, at: camp}
  - {id: lee, name: Lee, side: confederate, type: commander, at: camp}
  - {id: ruse, name: Campfires, side: confederate, type: dummy, at: camp}
  - {id: king, name: King, side: union, type: infantry, strength: 14, at: crossroads}
  - {id: ricketts, name: Ricketts, side: union, type: infantry, strength: 12, at: crossroads}
  - {id: mcdowell, name: McDowell, side: union, type: officer, offense: 1, defense: 1, at: crossroads}
  - {id: kearny, name: Kearny, side: union, type: infantry, strength: 18, at: depot, arrives: 2}
  - {id: hooker, name: Hooker, side: union, type: infantry, strength: 16, at: depot, arrives: 2}
  - {id: pickets, name: Pickets, side: union, type: dummy, at: depot}
lesson:
  - say: >-
      Enemy pieces are hidden until they fight. Pick the stack in West Farm, tick only Hill and Jackson, and pick The Crossroads. The border that they cross gets an arrow, and the enemy cannot leave that way.
    until: area-defense.arrow
  - say: >-
      Close the other ways out. Pick The Camp, tick only Hood and Longstreet, and pick North Field and then The Crossroads. Send Ewell in by South Lane, and Stuart round to East Road. Then attack.
    until: base.battle
  - say: >-
      The battle board has a left, a center and a right. Spread your units over it, with an officer in two of the positions, and press Ready.
    until: base.battle
  - say: >-
      Give each position an order. Two that have officers can try to Combine against one target, and then close as one position. Fight the round.
    until: base.close-combat
  - say: >-
      After each round the defender may withdraw, by a border that he marked before the first, and you may press on or break off. A beaten defender with no way out surrenders. You have two turns to take The Crossroads.
house-rules:
  - name: rebel-yell
    title: The rebel yell
    text: A Confederate assault adds 1 in close combat, and cavalry has one movement point less.
    default: no
    settings: {cavalry.move: 3}
    clauses:
      - {in: combat, when: {side: confederate, order: assault}, add: 1}
