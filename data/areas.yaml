# The rulebook of `areas`: every switch, figure and rule text. A {name} in a text shows that
# setting's value. The rules stand in the order of src/rules/areas/rule_ids.h.
title: A Civil War campaign
revision: 2
credit: >-
  The house rules are by Greg Meyers, who wrote them in Art of War 26 for the Clash of Arms Civil War Series.
  Sandtable has no tie to those games or their publisher.
caveat: >-
  The base game here is our own, made to carry the house rules. Its movement, fire and close combat tables,
  supply and victory conditions, and its maps and pieces, are ours and will differ from the box.

results:
  held: Line holds
  driven: Position driven in
  beaten: Defender beaten
  both-lost: Both forces lost
  stopped: Riders stopped
  through: Riders get through

switches:
  - name: area-defense
    title: Area defense
    text: >-
      The border that an attacker crossed and the line that a defender held are marked on the map, and the enemy
      cannot leave across them.
  - name: coordinated-attacks
    title: Coordinated attacks
    text: Two positions with officers may roll to attack as one.
  - name: troop-density
    title: Troop density
    default: no
    excludes: area-defense
    text: Ground caps the strength that fights in one position. Area defense replaces this rule.

settings:
  rounds: {value: 4, from: 1, to: 9, text: Most rounds in a battle}
  full-weight: {value: 24, from: 1, to: 99, text: Strength in one position that counts in full}
  worn-share: {value: 15, from: 1, to: 100, text: Percentage lost since its last rest at which a unit is not effective}
  driven-limit: {value: 2, from: 1, to: 3, text: Positions driven in at which a defender is beaten}
  cavalry-edge: {value: 2, to: 5, text: Most that the difference in strength adds in a cavalry combat}
  cavalry-wins: {value: 4, to: 9, text: Lowest total with which the moving cavalry wins}
  attrition: {value: 1, to: 9, text: Strength that a unit loses in a turn without communications}
  cut-points: {value: 2, to: 99, text: Points for each force that weakens so}
  leader-points: {value: 3, to: 99, text: Points for a captured leader}
  coordinated-attacks.needed: {value: 6, to: 20, text: Lowest total on which two attacks combine}
  coordinated-attacks.commander: {value: 1, to: 9, text: Added for the commander in reserve}

tables:
  - title: Pieces
    chapter: Moving
    columns:
      move: {from: 1, to: 12, text: Movement points}
      fire: {to: 400, text: Percentage of its strength in fire}
      combat: {to: 400, text: In close combat}
    rows:
      infantry: {move: 2, fire: 100, combat: 100}
      cavalry: {move: 4, fire: 50, combat: 100}
      artillery: {move: 2, fire: 200, combat: 50}
      dummy: {move: 2}
      leader: {move: 4}
  - title: Ground
    chapter: Moving
    columns:
      cost: {from: 1, to: 12, text: To enter}
      cover: {to: 9, text: Off the attacker's fire}
      defense: {to: 9, text: Off his close combat}
      density: {from: 1, to: 99, text: Cap under troop density}
    rows:
      clear: {cost: 1, cover: 0, defense: 0, density: 30}
      woods: {cost: 2, cover: 1, defense: 0, density: 18}
      swamp: {cost: 2, cover: 1, defense: 1, density: 12}
      hill: {cost: 2, cover: 0, defense: 1, density: 24}
      town: {cost: 1, cover: 1, defense: 1, density: 18}
      bridge: {defense: 1}
  - title: The fire table
    chapter: Battles
    columns:
      from: {to: 999, text: From a weight of}
      losses: {to: 9, shortest: 6, longest: 6, text: "Loss on a total of 1, 2, 3, 4, 5, 6"}
    rows:
      weak-fire: {from: 4, losses: [0, 0, 0, 0, 0, 1]}
      steady-fire: {from: 10, losses: [0, 0, 0, 0, 1, 1]}
      heavy-fire: {from: 16, losses: [0, 0, 0, 1, 1, 2]}
  - title: The close combat table
    chapter: Battles
    columns:
      from: {from: -99, to: 99, text: From a total of}
      attacker: {to: 9, text: Attacker's loss}
      defender: {to: 9, text: Defender's loss}
    rows:
      repulsed: {from: -99, attacker: 1, defender: 0}
      checked: {from: 3, attacker: 0, defender: 0}
      hard-fought: {from: 6, attacker: 1, defender: 1}
      driven: {from: 7, attacker: 0, defender: 1}
      routed: {from: 11, attacker: 0, defender: 2}
  - title: Added to the die
    chapter: Battles
    columns:
      fire: {from: -9, to: 9, text: To the fire at it}
      own-fire: {from: -9, to: 9, text: To its own fire}
      combat: {from: -9, to: 9, text: To its close combat}
      loss: {to: 9, text: Extra loss if it fails}
    rows:
      assault: {fire: 1, combat: 1, loss: 1}
      diversion: {fire: -1, own-fire: -2}
      flank: {fire: 1, combat: 2}
      better-officer: {combat: 1}
      piecemeal: {combat: -2}

chapters:
  - title: The campaign
    rules:
      - id: base.turn
        title: Sequence of play
        text: >-
          A turn is a day. Each side in its turn takes its reinforcements, moves, and may then attack, once in
          each area that both sides occupy. The die has six sides.
      - id: base.hidden
        hides: side
        title: Hidden pieces
        text: >-
          The enemy sees where pieces are, and not what they are, until a battle or a probe shows them. A piece
          that has been shown stays so until it shares an area with a hidden friend and no enemy.
        readings:
          - Both sides know the orders of battle, the reinforcements and every unit's strength. Where a hidden unit is, and whether it is effective, are secret.
      - id: base.dummies
        title: Dummies
        text: >-
          A dummy moves and occupies an area like any piece, and is removed when it is shown. At the start of its
          side's next turn it returns to that side's force with the most pieces that is not in contact.
      - id: base.effective
        title: Wear and rest
        text: >-
          A unit is not effective once it has lost {worn-share}% of its strength since it last rested, or has been
          driven from its position. It then counts half, and cannot start an attack. It rests by spending its
          side's turn still, in communication, and in an area with no enemy. Dummies and leaders are never effective units.
      - id: base.communications
        title: Communications
        text: >-
          A force traces a line to a base of its side. An effective enemy unit closes an area to it, unless a unit of its own
          side is there too. Leaders and dummies neither cut a line nor keep one open. If a force has
          no line at the end of its side's turn, each infantry and artillery unit in it is shown and loses {attrition}.
        readings:
          - Cavalry lives off the country. A side with no base needs no line.
          - Where a line depends on hidden pieces, its side learns whether it is open only by ending its turn.
      - id: base.victory
        title: Victory
        text: >-
          A side takes a key area by ending its turn there with an effective unit and no enemy piece. After the last turn it
          scores its key areas, 1 for each point of strength that the enemy has lost, {leader-points} for each leader
          captured, and {cut-points} for each time that an enemy force was cut off. An army with no units left loses at once.
  - title: Moving
    rules:
      - id: base.move
        title: Moving
        text: >-
          Pieces move alone or together, from area to area, and pay for the ground. A piece may always make one step.
          Entering an area that holds an enemy piece stops it.
      - id: base.rivers
        title: Rivers and ridges
        text: >-
          Nothing crosses a ridge, or a river except by a bridge. Units that attack in the turn in which they
          came in over one take {bridge.defense} off their close combat.
      - id: base.ride-through
        title: Riding through
        text: Cavalry, with any leaders, may ride on out of an area in which it was stopped. That shows it.
      - id: base.probe
        title: Probes
        text: >-
          Effective cavalry may end its move by probing an area that both sides occupy, once a turn. That shows it and,
          unless it is met and beaten, all the enemy's pieces there.
      - id: base.cavalry-combat
        title: Cavalry combat
        text: >-
          Effective cavalry may meet cavalry that probes or rides through its area. The mover rolls, adds the difference in
          strength up to {cavalry-edge}, and wins on {cavalry-wins} or more. The loser loses 1, and a mover who loses stays where he is.
  - title: Battles
    rules:
      - id: base.battle
        title: A battle
        text: >-
          An attack needs an effective unit, and shows all the pieces in the area. It lasts up to {rounds} rounds, each of
          orders, fire, close combat and reserves. After the first the attacker may break off. Leaders who are attacked
          with no unit beside them are captured.
      - id: base.positions
        title: Positions
        text: >-
          Each side secretly places its pieces left, center, right or in reserve, with at least one unit in the line. Left
          faces right. The first {full-weight} of a position's strength count in full, as much again counts half, and the rest a quarter.
      - id: base.orders
        title: Orders
        text: >-
          The attacker gives each position an order: advance, assault, diversion or hold. It goes against the position
          opposite or one beside that, and needs an effective unit unless it holds. At least one position must not hold. Orders stand until changed.
        readings:
          - A position with no enemy opposite or beside that may go against the far one.
      - id: base.diversion
        title: Diversions
        text: >-
          A diversion fires, with {diversion.own-fire}, and does not close. A position that holds does neither, and is not fired at. The position that a diversion pins fires only at it, with {diversion.fire}, and in
          that round the defender's reserves can come up only to a pinned position.
      - id: base.flank
        optional: yes
        title: Turned flanks
        text: >-
          A position with no enemy opposite has turned a flank. It adds {flank.fire} to its fire and {flank.combat} to its
          close combat.
      - id: base.fire
        title: Fire
        text: >-
          The defender's positions fire first, each at the heaviest attack on it or, if it has none, at one on its neighbour.
          Then the attacker's fire. Each rolls on the fire table by its weight. A loss falls on the strongest unit in the position.
      - id: base.massed-fire
        optional: yes
        title: Massed fire
        text: >-
          Fire with a weight of more than {heavy-fire.from} reads the table once for each full {heavy-fire.from} and once for what is
          left, up to four times in all, with the same die. The losses are added.
      - id: base.close-combat
        title: Close combat
        text: >-
          Each advance and assault rolls on the close combat table, from the attacker's left. It adds 1, 2 or 3 at odds of 3:2, 2:1 or
          3:1, and takes off 1 or 2 below 1:1 or 2:3. The side with the better officer there has {better-officer.combat}. An assault adds
          {assault.combat}, and loses {assault.loss} more if it fails. Units that are driven or routed go to the reserve, and are not effective.
        readings:
          - An attack that loses its last unit drives nobody in.
      - id: base.piecemeal
        optional: yes
        title: Piecemeal attacks
        text: A position that has stood one close combat is ready for the next. Each later one against it in that round has {piecemeal.combat}.
      - id: base.reserves
        title: Reserves
        text: After each round, effective units and leaders may come up from the reserve, the defender's first.
      - id: base.withdraw
        title: Withdrawal
        text: >-
          The defender ends a battle only by withdrawing, after a round, to a neighbouring area that holds no enemy piece. He is
          beaten when {driven-limit} of his positions have been driven in, or he has no effective unit. He must then withdraw, and surrenders if he cannot.
        readings:
          - If neither side has an effective unit left, that does not beat a defender who still has a unit in the line.
      - id: troop-density.limit
        title: Troop density
        text: An area's ground caps the strength that fights in one line position, as the ground table says.
  - title: "House rules: area defense"
    rules:
      - id: area-defense.arrow
        title: The attack arrow
        must-fire: yes
        text: >-
          A force that enters an area with enemy pieces puts its arrow on the border that it crossed. Cavalry alone and
          dummies place none.
        readings:
          - A marker belongs to one area, one of its borders and one side, and both players see it.
          - Leaders add nothing. An arrow needs real infantry or artillery, and an effective unit in the area to keep it.
      - id: area-defense.arrow-ends
        title: When an arrow goes
        must-fire: yes
        text: An arrow goes when the area is no longer shared, when its owner has no effective unit there, or when he is attacked there.
        readings:
          - Markers go when sharing ends or no effective unit is left, whatever the cause.
      - id: area-defense.no-exit
        title: No exit
        text: >-
          No piece leaves an area, by withdrawal or any move, across a border with an enemy arrow or DEFENDED marker. That holds
          for cavalry riding through.
        readings:
          - Markers bar leaving, and never entering. An enemy arrow stays when its border is crossed, so a border may hold a marker of each side.
          - A force with every exit barred stays and fights.
      - id: area-defense.mark
        title: Marking the line
        must-fire: yes
        text: >-
          As the first round opens, the defender may mark up to three borders LEFT, CENTER and RIGHT. If he marked none, he may
          do it as the second opens. Marks never change during a battle.
      - id: area-defense.shape
        title: The shape of the line
        text: >-
          He marks CENTER alone, CENTER with one of the others, or all three. LEFT is the very next border clockwise from CENTER,
          and RIGHT the very next counter-clockwise.
        readings:
          - The ring of borders is never skipped. The map's edge or an ineligible border cannot be marked or stepped over.
      - id: area-defense.eligible
        title: Borders that can be marked
        text: He may not mark a border with an enemy arrow, or one to an area that only the attacker occupies. With no border eligible he marks none.
        readings:
          - Dummies count as occupying an area, or a refusal would give them away.
      - id: area-defense.way-out
        title: A way out
        text: At least one marked border must lead where he may legally withdraw.
        readings:
          - A border with an enemy DEFENDED, or to an area that both sides share, can be marked but is no way out.
      - id: area-defense.withdraw
        title: Withdrawing by the line
        must-fire: yes
        text: Having marked, he withdraws only across a marked border. Otherwise any legal one serves.
      - id: area-defense.defended
        optional: yes
        title: DEFENDED
        must-fire: yes
        text: >-
          When the battle ends, a mark becomes DEFENDED if he has an effective, real unit in the line position of that name. The
          other marks go.
      - id: area-defense.defended-ends
        title: When DEFENDED goes
        must-fire: yes
        text: >-
          DEFENDED goes when the area is no longer shared, when its owner has no effective unit there, or when he is attacked there
          again and has to mark anew. It stays when he attacks. A side may have both kinds of marker in one area.
        readings:
          - An attacked side's own markers are lifted before it marks, which is how its DEFENDED comes to replace its arrow.
      - id: area-defense.breach
        title: A breach
        text: A force that enters from outside across an enemy DEFENDED border replaces the marker with its own arrow.
        readings:
          - A force that can place no arrow enters, and the enemy's DEFENDED stays.
      - id: area-defense.cavalry
        title: Cavalry and markers
        text: Cavalry combat, and cavalry riding through, place no marker, and neither changes nor removes a DEFENDED.
        readings:
          - An attack by cavalry alone lifts only the defender's arrows. He marks nothing, and his DEFENDED markers stay as they are.
          - Cavalry attacks alone if its side has no infantry or artillery in the area as the battle begins.
      - id: area-defense.communications
        title: Markers and communications
        text: Markers never affect lines of communication.
  - title: "House rules: coordinated attacks"
    rules:
      - id: coordinated-attacks.needs
        title: Who may try
        text: >-
          Two positions that attack the same one may try to combine, if each has an officer and both have the same order, advance or
          assault. A diversion never does.
      - id: coordinated-attacks.roll
        title: The roll
        must-fire: yes
        text: >-
          The attacker rolls a die, adds the offense of one officer from each position, takes off the defense of one defending officer
          there, and adds {coordinated-attacks.commander} if his commander is in this battle's reserve. On {coordinated-attacks.needed} or
          more they combine, and otherwise they attack separately.
        readings:
          - The original names no die. With a target of 6, it has six sides.
          - Each side uses its best officer. There is one try a round, and the two orders cannot change after it.
      - id: coordinated-attacks.combined
        title: As one
        must-fire: yes
        text: Combined, they are one position in close combat. Fire is still resolved separately.
        readings:
          - They are one in every respect. Their strength is added before extra strength counts for less or the ground caps it, the better officer leads, and a flank that either has turned counts.

forms:
  blank:
    rules: areas
    sides: [confederate, union]
    turns: 5
    map:
      width: 1000
      height: 700
      areas: [{id: blank-sheet, name: Draw the first area, points: [[0, 0], [1000, 0], [1000, 700], [0, 700]]}]
    units: []
  example: the-trap
  types:
    infantry: {strength: 12}
    cavalry: {}
    artillery: {strength: 4}
    dummy: {}
    officer: {offense: 1, defense: 1}
    commander: {}
  off-map: {destroyed: Destroyed}
  passing: {file: [battle]}
  objective: {held: by-side}
  homes: {key: bases, label: Base}
  questions:
    - {label: The whole battle, action: "attack {cell}"}
  positions:
    - title: An attack on a crossroads
      map: &crossroads
        areas:
          - {id: field, name: The Crossroads, borders: [north, east, south, west]}
          - {id: north, name: North, borders: [edge, east, field, west]}
          - {id: east, name: East, borders: [north, edge, south, field]}
          - {id: south, name: South, borders: [field, east, edge, west]}
          - {id: west, name: West, borders: [north, field, south, edge]}
      units:
        - {id: a, name: Attacker, side: confederate, type: infantry, strength: 16, at: field}
        - {id: d, name: Defender, side: union, type: infantry, strength: 12, at: field}
        - {id: b, name: Second, side: confederate, type: infantry, strength: 12, at: field}
  calculator:
    ask: fight
    sides: [attacker, defender]
    map: *crossroads
    battle: {area: field, attacker: attacker, orders: {center: advance}}
    units:
      a: {name: The attacker, side: attacker, type: infantry, at: field}
      d: {name: The defender, side: defender, type: infantry, at: field}
    choices:
      - {label: Attacking strength, number: 14, units: {a: {strength: $}}}
      - {label: Defending strength, number: 10, units: {d: {strength: $}}}
      - {label: The order, words: [advance, assault, diversion], battle: {orders: {center: $}}}
      - {label: The ground, words: [clear, woods, swamp, hill, town], map: {areas: [{id: field, ground: $}]}}
      - {label: The attacker has the better officer, units: {o: {side: attacker, type: officer, offense: 2, at: field}}}
      - {label: The defender has an officer, units: {p: {side: defender, type: officer, defense: 1, at: field}}}
      - label: A like force turns the flank
        battle: {orders: {left: advance}}
        units: {f: {name: The flankers, side: attacker, type: infantry, strength: 10, at: field, position: left}}
