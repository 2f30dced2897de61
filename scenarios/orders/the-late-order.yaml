format: 1
name: The Late Order
minutes: 15
briefing: |
  A lesson in written orders. The Allied foot has orders to defend where it stands, and the horse is in reserve, so neither may cross to the French half of the field. The village and the mill have to be taken in nine turns.

  Pick Orkney, choose Attack, and point at the village: the arrow, its boundaries and the chance of acceptance appear before you send. If the order is delayed, it is rolled for again each turn, or he can try his own initiative with another objective. Lumley is with his wing commander and in reserve, so his order is far surer. Try a move outside an order to see it refused, or tick a line to let it carry out its order by itself.
rules: orders
sides: [allied, french]
turns: 9
breaks-at: 60
objectives: [{at: F4, points: 2}, {at: J3, points: 1}]
map:
  columns: 13
  rows: 12
  terrain:
    village: [F4]
    hill: [J3]
    woods: [A2, B2, A3, M7, M8]
  places: {F4: the village, J3: the mill}
units:
  - {id: marlborough, name: Marlborough, side: allied, type: overall-commander, initiative: 3, range: 10, at: G12}
  - {id: churchill, name: Churchill, side: allied, type: wing-commander, initiative: 2, range: 7, at: J10}
  - {id: orkney, name: Orkney, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: F8,
     order: {kind: defend, at: F8, width: 3}}
  - {id: orkney-1, name: Orkney 1, side: allied, type: infantry, morale: 7, line: orkney, at: D8}
  - {id: orkney-2, name: Orkney 2, side: allied, type: infantry, morale: 7, line: orkney, at: E8}
  - {id: orkney-3, name: Orkney 3, side: allied, type: infantry, morale: 7, line: orkney, at: F8}
  - {id: orkney-4, name: Orkney 4, side: allied, type: infantry, morale: 7, line: orkney, at: G8}
  - {id: orkney-5, name: Orkney 5, side: allied, type: infantry, morale: 7, line: orkney, at: F9}
  - {id: orkney-guns, name: Orkney battery, side: allied, type: artillery, morale: 5, line: orkney, at: H8}
  - {id: lumley, name: Lumley, side: allied, type: line-commander, wing: churchill, initiative: 2, range: 4, at: J10,
     order: {kind: reserve}}
  - {id: lumley-1, name: Lumley 1, side: allied, type: cavalry, morale: 7, line: lumley, at: I10}
  - {id: lumley-2, name: Lumley 2, side: allied, type: cavalry, morale: 7, line: lumley, at: J10}
  - {id: lumley-3, name: Lumley 3, side: allied, type: cavalry, morale: 7, line: lumley, at: K10}
  - {id: villeroi, name: Villeroi, side: french, type: overall-commander, initiative: 1, range: 10, at: G1}
  - {id: gassion, name: Gassion, side: french, type: wing-commander, initiative: 1, range: 7, at: H2}
  - {id: la-guiche, name: La Guiche, side: french, type: line-commander, wing: gassion, initiative: 1, range: 4, at: F4,
     order: {kind: defend, at: F4, width: 3}}
  - {id: la-guiche-1, name: La Guiche 1, side: french, type: infantry, morale: 5, line: la-guiche, at: F4}
  - {id: la-guiche-2, name: La Guiche 2, side: french, type: infantry, morale: 5, line: la-guiche, at: E4}
  - {id: la-guiche-3, name: La Guiche 3, side: french, type: infantry, morale: 5, line: la-guiche, at: G4}
  - {id: egmont, name: Egmont, side: french, type: line-commander, wing: gassion, initiative: 1, range: 4, at: J3,
     order: {kind: defend, at: J3, width: 3}}
  - {id: egmont-1, name: Egmont 1, side: french, type: cavalry, morale: 5, line: egmont, at: J3}
  - {id: egmont-2, name: Egmont 2, side: french, type: cavalry, morale: 5, line: egmont, at: K3}
lesson:
  - say: >-
      A line does only what its order allows, and Orkney's is to defend. Pick Orkney's name beside the map, then the village at F4, and send the order to attack. The button shows the chance that he accepts it, and the red corridor where he may then go.
    until: written-orders.needed
  - say: >-
      An order that is delayed is rolled for again each turn. Now order Lumley to attack the mill at J3. A gold outline is a commander's range, inside which orders go better.
    until: written-orders.needed
  - say: >-
      Once the orders are ended, guns come first. Aim your battery: pick a marked enemy, or tap it twice, and press Fire the guns. Then the lines act: drag Orkney toward the village to march his whole line, or press Carry out the order. An attack goes forward by itself until the enemy is in reach.
    until: base.move
  - say: >-
      Foot fires up to two hexes, and any brigade that has not moved can shock an enemy up to two hexes ahead. A failed morale check disrupts a unit, and another reduces or routs it. End the turn when you are done.
    until: base.turn
  - say: >-
      Tick a line beside the map, and it carries out its order by itself every turn, so that you only write orders. Take the village and the mill by turn 9.
house-rules:
  - name: platoon-fire
    title: Platoon fire
    text: Allied foot adds 1 to its fire, and an order that is delayed may be sent again.
    default: no
    without: [written-orders.no-resend]
    clauses:
      - {in: fire, when: {side: allied, attacker: infantry}, add: 1}
