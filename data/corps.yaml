# The rulebook of `corps`: every switch, figure and rule text. A {name} in a text shows that
# setting's value. The rules stand in the order of src/rules/corps/rule_ids.h.
title: The campaign of 1806
revision: 3
credit: >-
  The house rules are by Ed Wimble, who wrote them for Jena! (Clash of Arms) in Art of War 29.
  Sandtable has no tie to that game or its publisher.
caveat: >-
  The base game here is our own, made to carry the house rules. Its tables, movement costs, command,
  bombardment, retreats and victory points, and its maps and counters, are ours and will differ from
  the box. The diagrams of the line are rebuilt from the author's worked examples.

results:
  won: Assault wins
  stalled: Assault stalls
  repulsed: Assault repulsed

switches:
  - name: morale-track
    title: The French morale track
    text: >-
      Each French corps counts its losses on a track, and is demoralized when the track reaches its
      own level, and not at half strength.
  - name: fatigue
    title: Fatigue
    needs: morale-track
    text: >-
      A French corps that marches at night loses no stragglers, but adds to its track. It sheds the
      fatigue in bivouac.
  - name: sustained-march
    title: Sustained marches
    needs: fatigue
    text: Forced marches in a row cost {sustained-march.costs}.
  - name: line
    title: The Prussian line
    text: >-
      A Prussian division may deploy into a line of one or two hexes. It is formidable from the front
      and brittle on the flank, and can move only ahead and over open ground.
  - name: stand-or-retreat
    title: Stand or retreat
    text: >-
      The loser of an assault has no choice. A morale check says who runs and who stands, and if any
      stand, both sides bleed and the assault goes on.
  - name: must-advance
    title: Attackers must advance
    text: Attackers have to try to advance into a hex that they have emptied.
  - name: fortified-exchange
    title: Exchanges at fortified towns
    text: When a Dr2 against a fortified town becomes an exchange, each side loses {fortified-exchange.loss}.

settings:
  stack-limit: {value: 14, from: 1, to: 200, text: Strength that several divisions may have in one hex}
  contact-cost: {value: 1, decimal: yes, to: 12, text: Extra cost of passing along enemy infantry}
  road-cost: {value: 0.75, decimal: yes, from: 0.5, to: 12, text: Cost of a hex by road}
  highway-cost: {value: 0.5, decimal: yes, from: 0.5, to: 12, text: Cost of a hex by highway}
  straggle-roll: {value: 1, to: 6, text: Highest roll on which a forced march costs an increment}
  rout-morale: {value: 3, to: 7, text: Highest morale at which a retreat costs an increment}
  cut-off-loss: {value: 2, from: 1, to: 100, text: Increments lost for each hex by steady defenders who cannot retreat}
  shatter-odds: {value: 8, from: 1, to: 100, text: Odds at which shattered defenders lose all their strength}
  reorganize-limit: {value: 100, to: 100, text: Percentage of its losses that a unit can regain}
  leaderless-initiative: {value: 2, to: 6, text: Initiative of a corps with no leader on the field}
  bombard-rolls: {value: [1, 1, 2, 2, 3, 3, 4], to: 6, longest: 16, text: "Highest roll that hits, for 1, 2, … batteries"}
  demoralized-points: {value: 3, to: 100, text: Points for each demoralized enemy corps}
  losses-a-point: {value: 3, from: 1, to: 100, text: Enemy increments lost for each point}
  demoralization-lasts: {value: no, yes-no: yes, text: Whether a demoralized corps stays so}
  fatigue.march: {value: 1, to: 10, text: Fatigue of a forced march}
  fatigue.rest: {value: 1, to: 10, text: Fatigue shed in bivouac}
  sustained-march.costs: {value: [1, 2, 3], to: 20, longest: 8, text: Fatigue of forced marches in a row}
  line.deploy-cost: {value: 0.5, decimal: yes, from: 0.25, to: 12, text: Cost of deploying or ploying}
  line.extend-strength: {value: 5, from: 1, to: 100, text: Infantry that a line needs for two hexes}
  fortified-exchange.loss: {value: 2, from: 1, to: 10, text: Increments lost in such an exchange}

tables:
  - title: Counters
    chapter: Moving
    columns:
      move: {from: 1, to: 12, text: Movement points}
    rows:
      infantry: {move: 4}
      light: {move: 4}
      cavalry: {move: 6}
      artillery: {move: 4}
      horse-artillery: {move: 6}
      leader: {move: 8}
  - title: Ground and hexsides
    chapter: Moving
    columns:
      cost: {decimal: yes, from: 0.5, to: 12, text: Cost to enter}
      extra: {decimal: yes, to: 12, text: Extra cost to cross}
      cover: {to: 7, text: Columns off an assault}
      shelter: {to: 6, text: Off a bombardment}
      takes-line: {yes-no: yes, text: Open to a line}
    rows:
      clear: {cost: 1, cover: 0, shelter: 0, takes-line: yes}
      woods: {cost: 2, cover: 1, shelter: 1, takes-line: no}
      forest: {cost: 3, cover: 1, shelter: 1, takes-line: no}
      swamp: {cost: 3, cover: 1, shelter: 0, takes-line: no}
      village: {cost: 1, cover: 1, shelter: 0, takes-line: no}
      town: {cost: 1, cover: 1, shelter: 1, takes-line: no}
      city: {cost: 1, cover: 2, shelter: 1, takes-line: no}
      fortified-town: {cost: 1, cover: 2, shelter: 2, takes-line: no}
      slope: {extra: 1, cover: 1}
      crest: {extra: 0.5, cover: 1}
      stream: {extra: 1, cover: 1}
      bridge: {extra: 0, cover: 2}
  - title: The odds table
    chapter: Fighting
    columns:
      results: {words: [Ar2, Ar, EX, Dr, Dr2, Ds], shortest: 6, longest: 6, text: "On a roll of 1, 2, 3, 4, 5, 6"}
    rows:
      "1:3": {results: [Ar2, Ar2, Ar2, Ar, Ar, Ar]}
      "1:2": {results: [Ar2, Ar2, Ar, Ar, Ar, EX]}
      "1:1": {results: [Ar2, Ar, Ar, EX, Dr, Dr]}
      "3:2": {results: [Ar, Ar, EX, Dr, Dr, Dr2]}
      "2:1": {results: [Ar, EX, Dr, Dr, Dr, Dr2]}
      "3:1": {results: [EX, Dr, Dr, Dr, Dr2, Dr2]}
      "4:1": {results: [Dr, Dr, Dr, Dr2, Dr2, Ds]}
      "5:1": {results: [Dr, Dr2, Ds, Ds, Ds, Ds]}
  - title: The multiples of a line
    chapter: "House rules: the Prussian line"
    columns:
      front: {decimal: yes, from: 0.05, to: 8, text: Front}
      wing: {decimal: yes, from: 0.05, to: 8, text: Ends of the front}
      flank: {decimal: yes, from: 0.05, to: 8, text: Flank}
      quarter: {decimal: yes, from: 0.05, to: 8, text: Ends of the rear}
      rear: {decimal: yes, from: 0.05, to: 8, text: Rear}
    rows:
      one-hex: {front: 2, flank: 0.5, rear: 1}
      two-hex: {front: 2, wing: 1, flank: 0.5, quarter: 0.5, rear: 1}

chapters:
  - title: The turn
    rules:
      - id: base.turn
        title: Sequence of play
        text: >-
          A hex is 1 km. A strength point, or increment, is 1,000 foot, 500 horse or a battery. Turns
          start at 4 (dawn), 8, 10, 12, 14, 16, 18, 20 and midnight. In each, a side checks command,
          moves, bombards, assaults and reorganizes, in that order; then the other side does.
      - id: base.night
        title: Force-march-only turns
        text: In the turns at 18, 20 and midnight, moving is a forced march, and nobody fights.
      - id: base.stragglers
        title: Stragglers
        text: >-
          Each unit that made a forced march rolls a die, and loses an increment on {straggle-roll}
          or less, unless its army counts fatigue instead.
      - id: base.arrival
        title: Reinforcements
        text: >-
          A reinforcement arrives in command at the start of its turn, in its entry hex or the
          nearest one that is free of the enemy.
        readings:
          - Of hexes that are equally near, it takes the one toward its own army and away from the enemy's.
      - id: base.command
        title: Command
        text: >-
          A unit is in command within the radius of its corps' leader, or of a leader of no corps. For
          the rest, each division rolls against the initiative of its corps' leader, or
          {leaderless-initiative} without one. If it rolls higher, they have half their movement and
          may not assault.
        readings:
          - A side with no leaders at all is always in command.
      - id: base.reorganize
        title: Reorganizing
        text: >-
          At the end of its turn a unit that is not next to the enemy takes a morale check to regain
          an increment, until it has {reorganize-limit}% of those that it has lost. A destroyed unit
          never returns.
        readings:
          - Trying costs nothing, so it is done for you.
  - title: Moving
    rules:
      - id: base.move
        title: Movement
        text: >-
          A stack moves as one, at the pace of its slowest counter, for as long as it has movement
          points. Detach a counter to move it alone. A stack that has not moved may always go one hex.
          No one enters an enemy's hex.
      - id: base.ground
        title: Ground
        text: Each hex costs what the table says, and slopes, crests and streams cost extra.
        readings:
          - A hexside counts the same from both directions.
      - id: base.road
        title: Roads
        text: >-
          Along a road a hex costs {road-cost}, and along a highway {highway-cost}, whatever the
          ground.
      - id: base.river
        title: Rivers
        text: No move, assault, retreat or zone of influence crosses a river, except by a bridge.
      - id: base.stacking
        title: Stacking
        text: >-
          A hex holds one division of any size, or several with a strength of {stack-limit} in all.
          Stacks may pass through each other, and a retreat or an arrival may overfill a hex. Its
          divisions then move out one at a time.
      - id: base.zone
        title: Zones of influence
        text: >-
          Only cavalry has a zone of influence, in the hexes around it. An enemy that enters one stops
          there, and cannot retreat into one.
      - id: base.contact
        title: Passing along the enemy
        text: >-
          Going from one hex beside enemy infantry to another costs {contact-cost} more, so a flank
          takes time to reach.
      - id: base.leader
        title: Leaders
        text: >-
          A leader has no strength, and holds no ground. When the enemy enters his hex he rides to the
          nearest friendly unit.
  - title: Fighting
    rules:
      - id: base.bombard
        title: Bombardment
        text: >-
          The guns of a stack may fire once a turn at a neighbouring hex. It loses an increment on a
          roll at or under {bombard-rolls} for 1, 2, 3 or more batteries in turn, less the ground's
          shelter.
      - id: base.assault
        title: Assaults
        text: >-
          Each unit may join one assault a turn, against a neighbouring hex. Both strengths are
          totalled, and the odds are rounded down to a column of the table.
        readings:
          - Columns may assault two hexes at once if each touches both, or if they join a line that does so.
      - id: base.guns
        title: Artillery in an assault
        text: Artillery adds its strength in defence. On the offensive it only bombards.
      - id: base.cover
        optional: yes
        title: Cover
        text: >-
          The best cover of the defender's ground moves the odds down. So does a hexside's, in its
          place, if that is better and every attacker crosses one.
        readings:
          - Odds beyond the table count a column for each multiple, so 7:1 less one column is still read at 5:1.
      - id: base.result
        title: Results
        text: >-
          On Ar or Ar2 the attackers retreat one or two hexes, and on Dr or Dr2 the defenders. EX is an
          exchange: each side loses an increment. On Ds the defenders are shattered.
        readings:
          - A loss falls on the strongest unit engaged, and on guns last.
          - An assault is won if it empties the hexes attacked and some of its foot or horse are still there. One that leaves none is repulsed, even if the defenders have fallen too.
      - id: base.shatter
        title: Shattered defenders
        text: >-
          On Ds the defenders lose a share of their strength that grows with the odds: all of it at
          {shatter-odds} to 1, half at half those odds, and so on, rounded up. The rest retreat two
          hexes, and can neither stand nor hold. The attackers lose nothing.
        readings:
          - The share goes by the two strengths, before cover. A table of your own with no Ds in it shatters nobody.
      - id: base.hold
        title: Holding ground
        text: In place of a retreat, a stack may pay an increment for each hex and stay.
      - id: base.retreat
        title: Retreats
        text: >-
          The owner picks a hex at the full distance, by a way that enters no enemy hex or zone of
          influence. A stack loses an increment for each hex that it falls short.
      - id: base.rout
        title: Routs
        text: >-
          A unit that is demoralized, or whose morale is {rout-morale} or less, loses an increment for
          each hex that it has to retreat.
      - id: base.cut-off
        title: Cut off
        text: >-
          Defenders who have to retreat and cannot move at all surrender, if the unit that heads their
          stack would rout. Steadier ones stay, and lose {cut-off-loss} increments for each hex of the
          retreat.
      - id: base.morale
        title: Morale checks
        text: >-
          A unit passes on a roll at or under its morale, which is 1 higher for a winner and 1 lower
          for a loser.
      - id: base.advance
        title: Advancing
        text: >-
          An attacking stack may roll one die to advance into a hex that it has emptied. The units
          that pass a winner's morale check go in, but foot artillery never does.
        readings:
          - Stacks try one at a time, until one has got in. Defenders do not advance.
  - title: Winning
    rules:
      - id: base.demoralized
        title: Demoralization
        text: >-
          A corps that has lost half its strength is demoralized. Its morale is 1 lower, and the odds
          move a column against a side most of whose strength in an assault is demoralized.
      - id: base.objective
        title: Objectives
        text: An objective gives its points to the side whose combat units last stood on it.
      - id: base.victory
        title: Victory
        text: >-
          A side scores its objectives, {demoralized-points} for each demoralized enemy corps, 1 for
          every {losses-a-point} increments that the enemy has lost, and any start that the scenario
          gives it. The higher score wins when the last turn ends. A side loses at once if all its
          corps are demoralized when either side finishes its turn.
  - title: "House rules: the French morale track"
    rules:
      - id: morale-track.casualty
        title: Casualties
        must-fire: yes
        text: >-
          Each corps has a track, at 0 when any scenario starts. Every increment that its units lose
          adds 1.
        readings:
          - The track, fatigue and sustained marches apply to the side named french, unless the scenario names others.
      - id: morale-track.reorganize
        title: Losses made good
        must-fire: yes
        text: >-
          Every increment regained takes 1 off the track at once. Fatigue can remain when all
          casualties are made good.
      - id: morale-track.demoralized
        title: The demoralization level
        must-fire: yes
        text: >-
          The moment its track reaches its own level, a corps is demoralized, whether by casualties,
          fatigue or both. This replaces the half-strength rule.
        readings:
          - Demoralization ends when the track falls below the level again (the setting demoralization-lasts).
      - id: fatigue.march
        title: Forced marches
        must-fire: yes
        text: >-
          In a force-march-only turn a corps adds {fatigue.march} to its track if any of its combat
          units moves by choice, however many do.
        readings:
          - Retreats and advances are not moves by choice. Anything that costs movement points is.
      - id: fatigue.bivouac
        title: Bivouac
        must-fire: yes
        text: >-
          A corps declared in bivouac, none of whose units moves by choice that turn, sheds
          {fatigue.rest} fatigue. Its units are marked, and may not reorganize.
        readings:
          - A corps in bivouac does not attack. It neither assaults nor bombards, even across a river.
      - id: fatigue.floor
        title: The limit of rest
        text: Rest never brings the track below the corps' outstanding casualties.
        readings:
          - As printed, a corps could shed no more fatigue than it has casualties, so an unbloodied one would never rest. This is the sense of it.
      - id: fatigue.enemy-near
        optional: yes
        title: No rest near the enemy
        text: >-
          A corps with any part next to an enemy cannot bivouac or recover that turn, unless a river
          hexside lies between them.
      - id: sustained-march.cost
        title: Marches in a row
        must-fire: yes
        text: Forced marches in a row cost {sustained-march.costs}. The count shows on the track.
        readings:
          - The original prints "1+2x2=6" for the third march, and means (1+2)×2. A fourth and later cost as much as the third.
      - id: sustained-march.reset
        title: The count clears
        text: >-
          The count, but not the fatigue, clears when the corps passes a turn without moving, and at
          dawn.
  - title: "House rules: the Prussian line"
    rules:
      - id: line.deploy
        title: Deploying
        must-fire: yes
        text: >-
          A division's infantry may leave march column for line, at {line.deploy-cost} movement
          points. It faces a corner, and the division's counters stacked with it conform. Ploying back
          costs the same.
        readings:
          - The line is open to the side named prussian, unless the scenario names others. A hex holds one line.
          - A line of one hex turns by ploying and deploying again. One of two hexes closes up before it ploys.
      - id: line.extend
        title: Extending
        must-fire: yes
        text: >-
          At strength {line.extend-strength} or more, light infantry not counted, a one-hex line may
          spread into the hex at either end, paying for that hex and hexside. Closing up costs the same.
        readings:
          - Counters in either hex belong to all of the line, and an attack on either hex is an attack on the whole. Below that strength it closes up at once, toward the enemy that it is fighting.
      - id: line.defence
        title: A line in defence
        must-fire: yes
        text: >-
          Infantry and light infantry defend with their strength times the sum of the multiples of the
          hexes that they are attacked from. Cavalry and artillery add their strength once.
        readings:
          - The original diagrams are lost, and the multiples are rebuilt from its eleven worked totals. The flank and rear of a two-hex line are never stated, so they are taken from one hex; a quarter on the flanks would fit too (the setting two-hex.flank).
          - The worked total of 14 names hexes B, D and F but adds up B, C and D; we follow the names. That a flank is weaker than the rear, and that each new direction raises the defence, is as printed.
          - Halves are kept until the odds are taken. Several attackers in one hex are one direction, and bombardment is none.
      - id: line.zone
        optional: yes
        title: Cavalry in a line
        text: Cavalry in a two-hex line has its zone in all eight hexes around it.
      - id: line.attack
        title: A line in attack
        must-fire: yes
        text: >-
          Infantry and light infantry attack with their strength times the sum of the multiples of the
          hexes attacked, and cavalry adds its own once, against those hexes' combined defence.
      - id: line.front-only
        title: Only to the front
        text: >-
          A line attacks only front hexes that it could advance into together: either of the two from
          one hex; and from two, any one of the three, or the middle one with one of the others.
      - id: line.ground
        title: Ground for a line
        text: >-
          A line may not deploy in, enter or attack swamp, forest, woods, village, town or city.
          Slopes, crests and streams only cost more. It crosses no bridge, and gains nothing from roads
          or highways.
      - id: line.move
        title: Moving in line
        must-fire: yes
        text: >-
          A line moves only into its front hexes. A two-hex line may also wheel left or right, but
          never face about.
        readings:
          - Two hexes slide together into the middle front hex and one beside it, paying for the dearer. In a wheel one hex stays, and the other enters the middle front hex.
          - Retreat ignores facing, and a line that cannot keep its shape falls into column. So does one that retreats over a bridge, or through ground that is closed to it.
      - id: line.advance
        title: Advancing in line
        must-fire: yes
        text: >-
          After winning, the division rolls one morale die; if any part fails, none advances. With both
          attacked hexes empty it enters both, still in line. Having attacked one hex, it must occupy
          it. Foot artillery stays, in either of the two old hexes as its owner picks.
        readings:
          - After a win on an end hex alone the line slides if the middle one is free, and otherwise ends in the hex won and the old hex behind it. After a win on the middle hex alone it slides if an end hex is free, and otherwise wheels.
          - Foot artillery has to pass the roll too, though it stays.
      - id: line.wheel-in
        optional: yes
        title: Wheeling in
        text: >-
          If one of two attacked hexes empties, the line may roll to advance before the assault goes
          on, and must if attackers must advance. It ends in the emptied hex and the one of its old
          hexes that puts the stack that stood at its centre front.
      - id: line.bombard
        title: Guns in a line
        must-fire: yes
        text: >-
          Guns in a line fire only into its front. In a two-hex line they split as evenly as whole
          numbers allow among the hexes that the line will assault or, if it will not, among all
          enemy-held front hexes. Every share is raised to at least 1, even beyond the guns' strength.
        readings:
          - Naming the hexes binds a two-hex line. It has to assault those of them that are still held, and if none is, it assaults nothing. Naming none bars it from assaulting that turn.
          - The guns of a one-hex line fire at one front hex. The line may then assault that hex, or nothing.
  - title: "House rules: assaults"
    rules:
      - id: stand-or-retreat.check
        title: Stand or retreat
        must-fire: yes
        text: >-
          On Ar, Ar2, Dr or Dr2 the loser has no choice. He rolls a loser's morale check, one die a
          stack against each unit's own morale. Those that fail retreat the full distance, and the rest
          stand.
        readings:
          - Guns that came with an assault take no check, and stay only if some of their stack does.
      - id: stand-or-retreat.renew
        title: The assault goes on
        must-fire: yes
        text: >-
          If any stand, the result is an exchange, the odds are worked out again, and the assault goes
          on.
        readings:
          - The exchange costs each side 1.
          - An assault on two hexes goes on against both only if those who are left could have begun it. A line that has closed to one hex goes on against one, of its owner's choice, and so do columns that do not each touch both.
      - id: must-advance.roll
        title: Attackers must advance
        must-fire: yes
        text: Attackers must try to advance into a hex that their attack has emptied.
      - id: fortified-exchange.loss
        title: Fortified towns
        text: >-
          When a Dr2 against a fortified town becomes an exchange, each side loses
          {fortified-exchange.loss}.
        readings:
          - The defenders check morale as usual, and the exchange follows if any stand. Without stand or retreat it is automatic, and ends the assault.

forms:
  blank: {rules: corps, sides: [french, prussian], turns: 5, units: []}
  example: the-oblique-order
  types:
    infantry: {strength: 8}
    light: {strength: 1}
    cavalry: {strength: 3}
    artillery: {strength: 1}
    horse-artillery: {strength: 1}
    leader: {}
  off-map: {destroyed: Destroyed}
  objective: {held: by-side}
  questions:
    - {label: This stack attacks, action: "attack {stack} {cell}"}
    - {label: All next to it assault, action: "assault {cell}"}
    - {label: Bombard, action: "bombard {piece} {cell}"}
  positions:
    - title: A column against a line's front
      units:
        - {id: a, name: Column, side: french, type: infantry, strength: 10, morale: 5, at: F7}
        - {id: d, name: Line, side: prussian, type: infantry, strength: 8, morale: 3, at: F6, formation: line, facing: 6}
    - title: A column on a line's flank
      units:
        - {id: a, name: Column, side: french, type: infantry, strength: 10, morale: 5, at: G6}
        - {id: d, name: Line, side: prussian, type: infantry, strength: 8, morale: 3, at: F6, formation: line, facing: 6}
    - title: Storming a town
      map: {terrain: {town: [F6]}}
      units:
        - {id: a, name: Column, side: french, type: infantry, strength: 12, morale: 5, at: F7}
        - {id: d, name: Garrison, side: prussian, type: infantry, strength: 5, morale: 3, at: F6}
  calculator:
    ask: attack a E5
    sides: [attacker, defender]
    line: [attacker, defender]
    units:
      a: {name: The attacker, side: attacker, type: infantry, at: E6}
      d: {name: The defender, side: defender, type: infantry, at: E5}
    choices:
      - {label: Attacking strength, number: 10, units: {a: {strength: $}}}
      - {label: Its morale, number: 4, units: {a: {morale: $}}}
      - {label: Defending strength, number: 6, units: {d: {strength: $}}}
      - {label: The defender's morale, number: 4, units: {d: {morale: $}}}
      - label: The defender stands
        options:
          in column: {}
          "in line, attacked in front": {units: {d: {formation: line, facing: 6}}}
          "in line, attacked in flank": {units: {d: {formation: line, facing: 2}}}
          "in line, attacked in rear": {units: {d: {formation: line, facing: 12}}}
      - {label: The defender is in, words: [clear, woods, forest, swamp, village, town, city, fortified-town], map: {terrain: {$: [E5]}}}
      - {label: The attacker is in line, units: {a: {formation: line, facing: 12}}}
      - {label: Across a stream, map: {edges: {stream: [[E5, E6]]}}}
      - {label: Over a slope, map: {edges: {slope: [[E5, E6]]}}}
      - {label: Over a bridge, map: {edges: {bridge: [[E5, E6]]}}}
