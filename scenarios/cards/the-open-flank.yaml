format: 1
name: The Open Flank
minutes: 10
briefing: |
  A short lesson in enfilade, best played as the Union. A unit faces what it last attacked, and cannot turn until it is ordered again. An attack from its side or back rolls one more die.

  The Georgians have pushed ahead alone and turned on the Ohio men, so their back is open to the Maine regiment. Play Three in the Centre, and order Ohio, Maine and the Michigan cavalry. Pick each in turn and point at the Georgians: the odds show who is in their front arc and who is not.

  Then look to your own flanks, because the enemy plays by the same rule. Two flags win, and the Union must have them in eight turns.
rules: cards
sides: [union, confederate]
attacker: union
turns: 8
flags: 2
hand: 4
map:
  columns: 13
  rows: 9
  terrain:
    woods: [C3, C4, K6, L6, J2]
    hill: [E8, F8, I3]
    building: [D6]
    field: [C6, C7]
    orchard: [J7]
  edges:
    fence: [[D6, D5], [D6, E5]]
  roads:
    - [H9, G8, H7, G6, G5, G4, G3, F2, G1]
  places:
    D6: The Farm
    I3: Signal Hill
units:
  - {id: ohio, name: Ohio, side: union, type: infantry, at: F6, facing: 1}
  - {id: maine, name: Maine, side: union, type: infantry, at: H5, facing: 9}
  - {id: vermont, name: Vermont, side: union, type: infantry, at: G7}
  - {id: troopers, name: Michigan, side: union, type: cavalry, at: I7}
  - {id: georgia, name: Georgia, side: confederate, type: infantry, at: G5, facing: 7}
  - {id: alabama, name: Alabama, side: confederate, type: infantry, at: F3}
  - {id: texas, name: Texas, side: confederate, type: infantry, at: I3}
  - {id: rangers, name: Virginia, side: confederate, type: cavalry, at: D2}
state:
  hands:
    union: [three-centre, two-centre, one-in-each, out-of-supplies]
lesson:
  - say: >-
      Each turn starts with a card, which says how many units you may order and in which part of the field. Play Three in the Centre, from your hand under the map.
    until: base.order
  - say: >-
      Pick Ohio, Maine and Michigan to order them. Then pick Michigan, and move it to G6, next to the Georgians. All moves come before any battle.
    until: base.move
  - say: >-
      The bow on a counter is its front. Pick Maine and point at Georgia, or tap it once: Maine is outside that front, so it rolls one more die. Attack.
    until: base.battle
  - say: >-
      A die hits with the target's own symbol or the sabres, and each flag drives it back a hex. Attack with your other ordered units, then press End turn.
    until: base.hand
  - say: >-
      You win a flag for each unit destroyed, and need two. A unit faces what it last attacked until it is ordered again, so mind your own flanks. Hint shows what a strong player would do.
house-rules:
  - name: rolled-up
    title: Rolled up
    text: Cavalry attacking a flank rolls one more die, and any flag from the flank counts double.
    default: no
    clauses:
      - {in: battle, when: {attacker: cavalry, arc: flank}, add: 1}
      - {in: battle, when: {arc: flank}, change: {flag: two-flags}}
