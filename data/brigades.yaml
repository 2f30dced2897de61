# The rulebook of `brigades`: every switch, figure and rule text. A {name} in a text shows that
# setting's value. The rules stand in the order of src/rules/brigades/rule_ids.h.
title: Civil War brigades on a table
revision: 2
credit: >-
  The house rules are from an unsigned club primer on charging, whose terms are those of Fire and
  Fury. Sandtable has no tie to that game or its publisher.
caveat: >-
  The base game here is our own, made to carry the house rules. Its figures follow players' summaries.
  Ground, sight, leaders, retreats, victory points, maps and brigades are ours, and will differ from the book.

results:
  swept: Defender swept away
  driven-back: Defender driven back
  hard-pressed: Defender hard pressed
  checked: Charge checked
  falters: Charge falters
  repulsed: Charge repulsed
  escaped: Guns escape

switches:
  - name: direct-charge
    title: Direct charges
    text: >-
      A charger goes straight at the nearest point of its target, and outflanks only if it starts on
      the flank. Those who neither charge nor support keep {direct-charge.keep-off}" away.
  - name: contact-fire
    title: Fire at contact
    text: >-
      Fire comes before the close combat and its disorder counts, but effectiveness stays as it was
      at contact. A stand fires within {contact-fire.arc} degrees, and a brigade at
      {contact-fire.targets} targets at most.
  - name: support
    title: Support
    text: >-
      A brigade close behind another supports it. The second rank adds its fire and stands, takes
      every other loss, and shares the result.
  - name: neighbours
    title: Neighbours of a defender
    text: >-
      A defending brigade near the clash is incidental or participates, by how many of its stands
      are in front of the enemy.
  - name: batteries
    title: Batteries in close combat
    text: >-
      A battery has no flank, is one more stand of the foot that it touches, and runs if it is
      charged while limbered.

settings:
  stand-width: {value: 1, decimal: yes, from: 0.25, to: 4, text: "Width of a stand, in inches"}
  stand-depth: {value: 0.75, decimal: yes, from: 0.25, to: 4, text: Depth of a stand}
  battery-width: {value: 1, decimal: yes, from: 0.25, to: 4, text: Width of a battery}
  battery-depth: {value: 1.5, decimal: yes, from: 0.25, to: 4, text: Depth of a battery}
  oblique: {value: 45, from: 5, to: 60, text: Degrees by which a move may slant}
  back-cost: {value: 2, decimal: yes, from: 1, to: 10, text: Cost of an inch backward}
  road-cost: {value: 0.5, decimal: yes, from: 0.25, to: 10, text: Cost of an inch of road in column}
  road-width: {value: 1.5, decimal: yes, from: 0.25, to: 6, text: Width of a road}
  passing-cost: {value: 3, decimal: yes, to: 36, text: Cost of passing through friends}
  command-range: {value: 18, decimal: yes, to: 300, text: Distance at which a leader helps}
  sight-depth: {value: 2, decimal: yes, to: 36, text: Woods and buildings that can be seen through}
  musket-ranges: {value: [4, 8], decimal: yes, to: 100, shortest: 2, longest: 2, text: Short and long musket range}
  musket-points: {value: [1, 0.5], decimal: yes, to: 30, shortest: 2, longest: 2, text: Fire points of a stand at those ranges}
  gun-ranges: {value: [4, 16, 24, 32], decimal: yes, to: 100, shortest: 4, longest: 4, text: The four ranges of a battery}
  gun-points: {value: [10, 4, 3, 2], decimal: yes, to: 30, shortest: 4, longest: 4, text: Fire points of a battery at those ranges}
  confederate-gun-points: {value: [10, 3, 2, 1], decimal: yes, to: 30, shortest: 4, longest: 4, text: The same for Confederate guns}
  fire-gap: {value: 2, decimal: yes, to: 12, text: Gap between friends that fire needs in the base game}
  leader-falls: {value: 8, from: 1, to: 11, text: Lowest roll on which a leader in danger falls}
  pushed-back: {value: 2, decimal: yes, from: 0.25, to: 12, text: Retreat of a side that loses by 1 to 3}
  objective-range: {value: 3, decimal: yes, to: 24, text: Distance at which a brigade holds an objective}
  direct-charge.keep-off: {value: 1, decimal: yes, from: 0.1, to: 4, text: Distance to keep from the enemy}
  direct-charge.stands: {value: 2, from: 1, to: 20, text: Stands behind the front that outflank}
  contact-fire.arc: {value: 45, from: 5, to: 90, text: Degrees to either side within which a stand fires}
  contact-fire.targets: {value: 2, from: 1, to: 10, text: Targets among which a brigade splits its fire}
  contact-fire.gap: {value: 1, decimal: yes, to: 12, text: Gap between friends that fire needs}
  support.range: {value: 1, decimal: yes, to: 6, text: Distance from the clash line within which a brigade supports}
  neighbours.range: {value: 1, decimal: yes, to: 6, text: Distance from the clash line within which a neighbour joins in}

tables:
  - title: Moves, in inches
    chapter: Moving
    columns:
      move: {decimal: yes, from: 1, to: 60, text: Move}
    rows:
      infantry: {move: 12}
      cavalry: {move: 18}
      dismounted-cavalry: {move: 12}
      artillery: {move: 8}
      horse-artillery: {move: 12}
      leader: {move: 18}
  - title: Ground
    chapter: Moving
    columns:
      foot: {decimal: yes, from: 1, to: 10, text: Cost of an inch on foot}
      horse: {decimal: yes, from: 1, to: 10, text: Mounted}
      guns: {decimal: yes, from: 1, to: 10, text: For guns}
      extra: {decimal: yes, to: 12, text: Inches to cross}
      cover: {to: 5, text: Off fire}
      defence: {to: 3, text: In close combat}
    rows:
      hill: {foot: 1, horse: 1, guns: 1, cover: 0, defence: 1}
      field: {foot: 1, horse: 1, guns: 1, cover: 0, defence: 0}
      woods: {foot: 2, horse: 3, guns: 4, cover: 1, defence: 1}
      rough: {foot: 2, horse: 3, guns: 4, cover: 1, defence: 1}
      building: {foot: 2, horse: 3, guns: 3, cover: 2, defence: 2}
      fence: {extra: 1, cover: 0, defence: 0}
      wall: {extra: 1, cover: 1, defence: 1}
      fieldwork: {extra: 2, cover: 2, defence: 3}
      stream: {extra: 2, cover: 0, defence: 1}
  - title: The manoeuvre roll
    chapter: The turn
    columns:
      results: {words: [quits, breaks, retires, backs-off, holds, rallies, half-move, free], shortest: 6, longest: 6, text: "On 0 or less, 1-2, 3-4, 5-6, 7-9, 10 or more"}
    rows:
      in-order: {results: [retires, backs-off, holds, half-move, free, free]}
      disordered: {results: [quits, breaks, holds, rallies, half-move, free]}
  - title: Added to the rolls
    chapter: The turn
    columns:
      manoeuvre: {from: -10, to: 10, text: Manoeuvre}
      fire: {from: -10, to: 10, text: Fire}
      combat: {from: -10, to: 10, text: Close combat}
    rows:
      fresh: {manoeuvre: 2, combat: 2}
      worn: {manoeuvre: 0, combat: 0}
      spent: {manoeuvre: -2, combat: -2}
      leader-near: {manoeuvre: 1}
      leader-attached: {manoeuvre: 2, combat: 1}
      column: {manoeuvre: 1}
      dense: {fire: 1}
      disorder: {combat: -1}
      supported: {combat: 1}
      confederate: {combat: 1}
      breakthrough: {combat: 1}
      stand-shot: {combat: -1}
      outflanked: {combat: -3}
      outnumbered-3-2: {combat: -1}
      outnumbered-2-1: {combat: -2}
      outnumbered-3-1: {combat: -3}
  - title: The fire table, by fire points
    chapter: Fire
    columns:
      needs: {from: -10, to: 30, longest: 4, text: "Roll to disorder, and to take 1, 2, 3 stands"}
    rows:
      fire-half: {needs: [10]}
      fire-1: {needs: [9]}
      fire-2: {needs: [8, 11]}
      fire-3: {needs: [8, 10]}
      fire-4: {needs: [7, 10]}
      fire-5: {needs: [6, 9]}
      fire-6: {needs: [5, 8, 11]}
      fire-8: {needs: [5, 8, 10]}
      fire-10: {needs: [4, 7, 10]}
      fire-12: {needs: [3, 6, 9]}
      fire-15: {needs: [2, 5, 8, 11]}
      fire-20: {needs: [1, 4, 7, 10]}
      fire-25: {needs: [0, 3, 6, 9]}
      fire-30: {needs: [-1, 2, 5, 8]}
  - title: Points for the enemy's losses
    chapter: The turn
    columns:
      worn: {to: 100, text: Worn or damaged}
      spent: {to: 100, text: Spent}
      lost: {to: 100, text: Lost}
    rows:
      brigade-points: {worn: 1, spent: 2, lost: 3}
      battery-points: {worn: 0, lost: 1}
      leader-points: {lost: 1}

chapters:
  - title: The turn
    rules:
      - id: base.turn
        title: Sequence of play
        text: >-
          A side rolls for manoeuvre, and then moves and charges. The other side fires, the moving
          side fires, and the close combats are fought. Then the other side has its turn. The die
          has ten sides, 1 to 10.
        readings:
          - Edges within 0.05" of each other touch. "Within" includes the boundary and 0.002" more.
          - The edge of a wood, a hill or other ground is part of it, so a line of fire along the edge goes through it.
      - id: base.arrival
        title: Reinforcements
        text: >-
          A reinforcement is set down at the start of its turn. If another unit is in its place, or
          an enemy is within {direct-charge.keep-off}", it waits a turn.
      - id: base.effectiveness
        title: Fresh, worn and spent
        text: >-
          A brigade is a row of stands. Unless the scenario gives other figures, it is worn when it is
          down to three quarters of them, and spent at half.
      - id: base.manoeuvre
        title: The manoeuvre roll
        text: >-
          Each brigade rolls on the manoeuvre table, adding {fresh.manoeuvre} if fresh,
          {spent.manoeuvre} if spent and {column.manoeuvre} in column. It may be free, have half a
          move, hold, back out of musket range or retire a whole move. A disordered one rallies on
          5 or more, and can move as well on 7. On 1 or 2 it breaks, going back a move and losing a
          stand, and on less it quits the field. Batteries and leaders do not roll.
        readings:
          - All brigades roll before any moves.
      - id: base.leaders
        title: Leaders
        text: >-
          Each of a brigade's leaders adds {leader-near.manoeuvre} to its manoeuvre roll within
          {command-range}", or {leader-attached.manoeuvre} if attached. A leader rides where he
          likes, but not close to the enemy, and may attach himself to a brigade and go with it.
        readings:
          - A brigade's leaders are the one that it names and those above him. If it names none, all of its side's are.
          - A lone leader whom the enemy has come close to joins the nearest brigade at the start of his turn.
      - id: base.victory
        title: Victory
        text: >-
          A side scores for the objectives that it holds and for the enemy's losses. It takes an
          objective by ending a turn with a brigade within {objective-range}" of it, while the enemy
          has none. The higher score wins after the last turn. A side with no brigade left loses at once.
  - title: Moving
    rules:
      - id: base.move
        title: Moving
        text: >-
          A unit moves straight ahead, or obliquely by up to {oblique} degrees without turning. It
          may step back in the same way, at {back-cost} times the cost. It may mix moves and wheels
          until its distance is used.
      - id: base.wheel
        title: Wheeling
        text: >-
          A unit wheels on the inner corner of its front, and pays for the way that the outer
          corner goes. If it ends pressed into a friend, it steps forward to get clear.
      - id: base.formation
        title: Formations
        text: >-
          A brigade stands in line, in a supported line of two centred ranks with the odd stand in
          front, in a field column two stands wide, or in a march column. A change takes half a move
          and keeps the middle of the front where it is. So does facing about, and for cavalry
          mounting or dismounting.
      - id: base.guns
        title: Limbering
        text: >-
          A battery moves only when limbered, and fires only when it is not. Either change takes half
          a move. It can always wheel.
      - id: base.ground
        title: Ground
        text: >-
          Woods, rough ground and buildings multiply the cost of a move, and crossing a fence, wall,
          fieldwork or stream costs extra. The middle of the unit's front decides.
      - id: base.road
        title: Roads
        text: On a road, a column or a limbered battery pays {road-cost} an inch, whatever the ground.
      - id: base.friends
        title: Passing through friends
        text: A move that passes through friends costs {passing-cost}" more.
      - id: base.room
        title: Room to stand
        text: >-
          No unit may end a move on top of another or leave the table, and none may touch an enemy
          unless it charges.
      - id: base.charge
        title: Charging
        text: >-
          A brigade charges by moving into contact, which ends its move. A corner is contact. In the
          base game it goes straight ahead, and outflanks by striking a side or the back.
  - title: Fire
    rules:
      - id: base.sight
        title: Sight
        text: >-
          A stand fires from the middle of its front edge, at whatever is straight ahead or at the
          centre of an enemy stand. Units block the line, as do more than {sight-depth}" of woods or
          buildings, and a hill that neither end is on. In the base game a stand fires at anything
          ahead of its front, and between friends only if they are {fire-gap}" apart.
      - id: base.fire
        title: Fire points
        text: >-
          A front-rank stand gives {musket-points} points at up to {musket-ranges} inches. A battery
          gives {gun-points} at up to {gun-ranges}, or {confederate-gun-points} if Confederate.
          Disorder, damage or low ammunition halves them.
        readings:
          - They halve once, however many of the three apply.
          - A unit fires at the nearest enemies that it can, unless its owner picks another to come first.
      - id: base.enfilade
        title: Enfilade
        text: Points double from behind the line of the target's front, or along a column.
      - id: base.fire-roll
        title: The fire roll
        text: >-
          All points at one target are added up, and one die is rolled on the fire table. Add
          {dense.fire} against a dense target, which is one in column, limbered or mounted, and take
          off its cover. It may be disordered, and lose up to three stands as well.
        readings:
          - A wall or fieldwork is cover if it lies within 1" of the target, on the line from the unit that fires most.
          - It shelters only the side that holds it. A brigade that charges or supports a charge holds none. Of two units that stand and fire across it, the nearer holds it.
      - id: base.gun-hits
        title: Hits on a battery
        text: >-
          What would disorder a brigade silences a battery. A loss of one or two stands damages it as
          well, and a loss of three wrecks it.
        readings:
          - A battery that is damaged twice is wrecked.
      - id: base.ammunition
        title: Ammunition
        text: >-
          A natural 10 leaves the unit that fired most low on ammunition. It recovers, as silenced guns
          do, by starting and ending its own turn out of musket range of every enemy.
      - id: base.leader-loss
        title: Fallen leaders
        text: >-
          An attached leader rolls when fire at his brigade rolls a natural 10, and when it routs or is
          destroyed. He falls on {leader-falls} or more.
  - title: Close combat
    rules:
      - id: base.combat
        title: Close combat
        text: >-
          Each side rolls and adds {fresh.combat} if fresh, {spent.combat} if spent and
          {disorder.combat} if disordered; {outnumbered-3-2.combat}, {outnumbered-2-1.combat} or
          {outnumbered-3-1.combat} if outnumbered in stands by 3:2, 2:1 or 3:1; {supported.combat} if
          supported; {confederate.combat} for Confederates charging on foot; {leader-attached.combat}
          for an attached leader; {breakthrough.combat} in a breakthrough; up to 3 for the ground that
          it defends; {stand-shot.combat} for each stand lost to this turn's fire; and
          {outflanked.combat} if outflanked, in march column or limbered. In the base game only
          brigades in contact fight, only a supported line is supported, and a battery is one worn stand.
        readings:
          - A side of mixed brigades takes the effectiveness of most of its counted stands, and the better in a tie.
          - A side is disordered if half or more of its stands in contact are, whatever the state of its supporters and neighbours. The same goes for march column.
          - A battery that is wrecked by this turn's fire is a stand lost to it.
          - A silenced battery counts as disordered. A wall or stream counts only if every charger came across it.
          - A hill counts only against an attacker who started below it.
      - id: base.result
        title: The result
        text: >-
          A side that loses by 1 to 3 is disordered and goes back {pushed-back}": a defender is hard
          pressed, an attacker checked. By 4 to 6 it also loses a stand and goes out of musket range:
          driven back, or falters. By 7 or more it loses two and routs a whole move: swept, or
          repulsed. An attacker who wins takes the ground.
      - id: base.struggle
        title: Desperate struggle
        text: >-
          In a tie both sides are disordered and lose a stand, and roll again with the modifiers
          worked out afresh. If that wears the defender away and not the attacker, it is swept. If it
          wears the attacker away, the charge is repulsed.
      - id: base.retreat
        title: Retreats
        text: >-
          A retreat goes straight away from the enemy, whatever the ground. It passes through friends,
          disorders them, and stops clear of them.
        readings:
          - A defender goes the way that the chargers face, taken together.
          - It swerves by up to 90 degrees if an enemy or the table's edge is in the way. A unit that cannot go back {pushed-back}" at all is lost.
          - Of two equal swerves it takes the one that ends farther from the enemy.
      - id: base.breakthrough
        title: Breakthrough
        text: >-
          An attacker who sweeps the defender away goes on for half a move, and one who drives it back
          may. It can charge again with that move. No fire comes before the second combat, and no third follows it.
  - title: "House rules: charging"
    rules:
      - id: direct-charge.path
        optional: yes
        title: Straight at the target
        must-fire: yes
        text: The middle of a charger's front goes straight at the nearest point of its target, in echelon or after a wheel.
        readings:
          - So a brigade that has already moved or wheeled this turn cannot charge. The wheel is part of the charge, and is contact if it swings into the target.
          - A brigade and its attached guns are one target, and the charge goes at the nearest point of any of them.
      - id: direct-charge.outflank
        optional: yes
        title: Outflanking
        must-fire: yes
        text: >-
          A charger outflanks only if it starts with {direct-charge.stands} or more stands behind the
          line of the target's front.
        readings:
          - A stand is behind or in front by its centre.
      - id: direct-charge.keep-off
        optional: yes
        title: Keeping off
        text: >-
          A unit may not come within {direct-charge.keep-off}" of an enemy unless it charges, or supports
          a charge, that turn. An attacker is in contact, in support, or out of the combat.
        readings:
          - The original lets only chargers come that close, but its examples of support need supporters to as well.
          - A unit that is that close already may move, as long as it gets no closer.
      - id: direct-charge.together
        optional: yes
        title: Charging together
        must-fire: yes
        text: Every brigade that reaches the target adds all its stands. The Confederate bonus counts once.
  - title: "House rules: fire at contact"
    rules:
      - id: contact-fire.first
        optional: yes
        title: Fire comes first
        must-fire: yes
        text: Fire comes before the close combat, and the disorder that it causes counts there.
      - id: contact-fire.frozen
        optional: yes
        title: Effectiveness is frozen
        must-fire: yes
        text: >-
          Effectiveness stays as it was at contact until the combat is over, through fire and every
          desperate struggle.
        readings:
          - What is frozen is the effectiveness of the whole side, by the stands that it had at contact. That includes a lone battery.
          - Who is in contact, in support or a neighbour is also settled at contact.
      - id: contact-fire.arc
        optional: yes
        title: Arc of fire
        text: >-
          A stand fires only within {contact-fire.arc} degrees of straight ahead. A brigade splits its
          fire between {contact-fire.targets} targets at most, so a stand that sees neither does not fire.
        readings:
          - >-
            The original's example needs both limits. Two brigades charge with a 1" gap between them, and
            a third fires through it. The defending stand opposite the gap sees neither charger, and
            cannot take the third as a further target.
      - id: contact-fire.gap
        optional: yes
        title: Firing through a gap
        text: A unit farther back may fire through a gap of {contact-fire.gap}" or more between friends.
  - title: "House rules: support"
    rules:
      - id: support.own-rank
        title: A supported line
        must-fire: yes
        text: >-
          A supported line is supported. Both its ranks fire and count in a close combat. It is not a
          dense target.
      - id: support.behind
        optional: yes
        title: Support from behind
        must-fire: yes
        text: >-
          A brigade supports the one in contact if over half its stands are directly behind that one,
          and it is within {support.range}" of the clash line. That holds for attackers and defenders
          alike. A brigade that is merely near does not support, though it may fire.
        readings:
          - The clash line is the front edge of every charging brigade that touches the target.
          - Directly behind a brigade is inside the strip that its width sweeps backward. The distance is from a unit's nearest point.
          - Support is tested before the rules for neighbours.
      - id: support.second-rank
        title: The second rank
        must-fire: yes
        text: >-
          Only the second rank from the enemy adds its fire and stands. A supporter's own rear rank adds
          nothing, and a brigade behind a supported line takes no part at all.
      - id: support.once
        title: Support counts once
        text: Support adds {supported.combat}, however many give it.
      - id: support.losses
        title: Losses alternate
        must-fire: yes
        text: "Losses alternate: the leading brigade, its supporter, the leading brigade."
        readings:
          - They alternate for the fire at contact too, whichever of the two it is aimed at, and the close combat goes on with the count.
          - Of several leading brigades, the one with the most stands takes a loss in the close combat.
      - id: support.fate
        title: A shared fate
        must-fire: yes
        text: >-
          All of a side's brigades in contact, and all that support them, share the result. They are
          pushed back, disordered or routed, or break through, together.
        readings:
          - Fire at contact that disorders a brigade disorders its supporters as well.
  - title: "House rules: neighbours"
    rules:
      - id: neighbours.incidental
        title: An incidental brigade
        must-fire: yes
        text: >-
          Another defending brigade within {neighbours.range}" of the clash line, even touching it, is
          incidental if half or fewer of its stands are in front of the enemy. It may fire, and adds
          from one stand up to half of them. It is no support, and does not share the result.
        readings:
          - In front of the enemy is inside the strip that the clash line sweeps forward.
          - The original covers under half and over half. Exactly half is incidental. Half of an odd number rounds down, but not below one.
          - A brigade takes part in one combat at a time, and first in the one where it is charged itself.
          - Attached guns are stands of their brigade in all of this. A lone battery is a neighbour of one stand.
      - id: neighbours.give-way
        title: Giving way
        text: >-
          If the defender loses, an incidental brigade wheels back, or refuses its end stands, to let
          the attacker take the ground.
        readings:
          - It wheels if it has room. Otherwise it bends back as few stands as it can, and the rest stay where they are.
          - Refused stands face outward and fire that way. With no room for that, they fold flat behind the line and do not fire.
          - They are the first to be lost. They come back into line at the start of the brigade's turn if they have room, or when it changes formation.
          - A battery, a column, or a line with no room for either steps back.
      - id: neighbours.participating
        title: A participating brigade
        must-fire: yes
        text: >-
          A defending brigade that near, with over half its stands in front of the enemy, participates
          whether it is touched or not. All its stands count, and it shares the result. It is no support.
  - title: "House rules: batteries"
    rules:
      - id: batteries.no-flank
        optional: yes
        title: No flank
        text: A battery has no flank, in a charge or under fire.
      - id: batteries.alone
        optional: yes
        title: A battery alone
        must-fire: yes
        text: >-
          A battery that touches no friendly infantry or dismounted cavalry fights as worn, or as spent
          if it is damaged.
      - id: batteries.limbered
        optional: yes
        title: Limbered guns run
        text: >-
          A battery that is charged while limbered at once tries to fall back a full move. The charger
          may go on, and destroys it if it catches it.
        readings:
          - It runs once a turn.
          - Attached guns do not run, since to charge them is to charge their brigade. A charger who follows guns up to their foot meets that brigade.
      - id: batteries.attached
        optional: yes
        title: A battery with its brigade
        must-fire: yes
        text: >-
          A battery that touches friendly infantry or dismounted cavalry is one more stand of that
          brigade, and shares its fate. Striking the battery, even at the end of the line, is striking
          the brigade.
        readings:
          - One that touches two brigades belongs to the one in contact, or else to the larger.
          - One that is attached to an incidental brigade is one of the stands that it may add, and does not share the result.
          - It is the last stand to be lost. It is silenced when the brigade is disordered by the fire at contact or by the combat, and limbers to go back.

forms:
  blank: {rules: brigades, sides: [confederate, union], turns: 10, units: []}
  example: the-stone-wall
  types:
    infantry: {stands: 6}
    cavalry: {stands: 4}
    dismounted-cavalry: {stands: 4}
    artillery: {}
    horse-artillery: {}
    leader: {}
  objective: {held: in-order}
  bases: [stand-width, stand-depth, battery-width, battery-depth]
  questions:
    - {label: "Close combat, with fire over", action: "melee {piece} {target}", touching: yes}
    - {label: "Charge, with both sides' fire", action: "charge {piece} {target}", follow: "support {friend} {piece}"}
    - {label: Fire, action: "aim {piece} {target}"}
  positions:
    - title: One on one
      units:
        - &attacker {id: a, name: Attacker, side: confederate, type: infantry, stands: 6, tape: {to: d, edge: front}}
        - &defender {id: d, name: Defender, side: union, type: infantry, stands: 6, at: [24, 20], facing: 180}
    - title: A charge from four inches
      units: [{<<: *attacker, tape: {to: d, edge: front, gap: 4}}, *defender]
    - title: Two on one
      units:
        - {<<: *attacker, stands: 4, tape: {to: d, edge: front, shift: 2}}
        - *defender
        - {id: b, name: Second, side: confederate, type: infantry, stands: 4, tape: {to: a, edge: right}}
    - title: With support behind
      units:
        - *attacker
        - *defender
        - {id: b, name: Support, side: confederate, type: infantry, stands: 5, tape: {to: a, edge: rear, gap: 0.2}}
    - title: A neighbour drawn in
      units:
        - {<<: *attacker, stands: 8}
        - *defender
        - {id: e, name: Neighbour, side: union, type: infantry, stands: 4, tape: {to: d, edge: left, shift: -0.5}}
    - title: On the flank
      units: [{<<: *attacker, stands: 4, tape: {to: d, edge: left, gap: 4, shift: -0.6}}, *defender]
    - title: Against a battery with a brigade
      units:
        - {<<: *attacker, stands: 4, tape: {to: d, edge: front, shift: -1.5}}
        - {id: d, name: Battery, side: union, type: artillery, at: [24, 20], facing: 180}
        - {id: e, name: Brigade, side: union, type: infantry, stands: 6, tape: {to: d, edge: right}}
  calculator:
    ask: melee a d
    sides: [attacker, defender]
    units:
      a: {name: The attacker, side: attacker, type: infantry, tape: {to: d, edge: front}}
      d: {name: The defender, side: defender, type: infantry, at: [24, 18], facing: 180}
    choices:
      - {label: Attacking stands, number: 6, units: {a: {stands: $}}}
      - {label: The attacker is, words: [fresh, worn, spent], units: {a: {effectiveness: $}}}
      - {label: Defending stands, number: 6, units: {d: {stands: $}}}
      - {label: The defender is, words: [fresh, worn, spent], units: {d: {effectiveness: $}}}
      - label: The defender holds
        options:
          open ground: {}
          a wall: {map: {ground: [{kind: wall, points: [[0, 18], [48, 18]]}]}}
          a stream: {map: {ground: [{kind: stream, points: [[0, 18], [48, 18]]}]}}
          a fieldwork: {map: {ground: [{kind: fieldwork, points: [[0, 18], [48, 18]]}]}}
          a hill: {map: {ground: [{kind: hill, points: &behind [[0, 18], [48, 18], [48, 36], [0, 36]]}]}}
          woods: {map: {ground: [{kind: woods, points: *behind}]}}
          buildings: {map: {ground: [{kind: building, points: *behind}]}}
      - {label: The attacker is Confederate, confederate: [attacker]}
      - {label: The attacker is disordered, units: {a: {disordered: yes}}}
      - {label: The attacker is in a supported line, units: {a: {formation: supported-line}}}
      - {label: The attacker has a leader, units: {l: {name: a leader, side: attacker, type: leader, attached: a, tape: {to: a, edge: rear}}}}
      - {label: "The defender is outflanked, with no wall or slope between", units: {a: {tape: {edge: rear}}}}
      - {label: The defender is disordered, units: {d: {disordered: yes}}}
      - {label: The defender is in a supported line, units: {d: {formation: supported-line}}}
      - {label: The defender has a leader, units: {m: {name: a leader, side: defender, type: leader, attached: d, tape: {to: d, edge: left}}}}
