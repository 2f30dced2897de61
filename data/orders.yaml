# The rulebook of `orders`: every switch, figure and rule text. A {name} in a text shows that
# setting's value. The rules stand in the order of src/rules/orders/rule_ids.h.
title: Marlborough's battles
revision: 3
credit: >-
  The house rules are by Brandon Einhorn, who wrote them for A Famous Victory (Moments in History).
  Sandtable has no tie to that game or its publisher.
caveat: >-
  The base game here is our own, made to carry the house rules. Its movement, fire, shock, checks and
  victory conditions, and its maps and counters, are ours and will differ from the box.

results:
  won: Shock wins
  drawn: Neither gives way
  repulsed: Shock repulsed

switches:
  - name: declared-artillery
    title: Declared artillery fire
    text: Every gun names its target before any fires, and reductions come before routs.
  - name: free-facing
    title: Free facing
    text: Turning costs nothing.
  - name: long-shock
    title: The long shock
    text: An enemy who steps back one hex to get out of reach can still be shocked.
  - name: retreat-rout
    title: Routs spread
    text: A disrupted unit that fails a check for a retreat or a line replacement always routs.
  - name: alternating-turns
    title: Alternating turns
    text: There are no chits. One side acts with all its lines, and then the other.
  - name: arm-commanders
    title: Commanders of horse and of foot
    default: no
    text: Each line commander leads either horse or foot. Its author found this too much trouble.
  - name: fixed-lines
    title: Fixed lines
    default: no
    text: Each unit belongs to one line, and only a few can be lent. Its author found this too restrictive.
  - name: own-rally
    title: Own commanders rally
    text: Only a unit's own commander rallies or reorganizes it.
  - name: written-orders
    title: Written orders
    text: >-
      A line does only what its secret order allows: attack, move, defend or reserve. A new order has to
      reach its commander, and may be delayed.

settings:
  turn-cost: {value: 1, to: 6, text: Movement points to turn in the base game}
  line-gap: {value: 1, to: 5, text: Empty hexes that a line may have between its units}
  musket-fire: {value: [1, 0], from: -9, to: 9, longest: 3, text: "Added to a check by musketry at 1, 2, … hexes"}
  gun-fire: {value: [2, 1, 0, -1, -1, -2, -2, -2], from: -9, to: 9, longest: 10, text: "The same for guns"}
  rout-roll: {value: 5, to: 10, text: Lowest roll on which a second disruption routs}
  rout-hexes: {value: 3, from: 1, to: 10, text: Hexes that a unit runs when it routs}
  flight-hexes: {value: 2, to: 10, text: Hexes that it runs in each later turn}
  rallies: {value: 2, from: 1, to: 20, text: Units that a commander may try to steady in a turn}
  rally-penalty: {value: 3, to: 9, text: Taken off morale and initiative to rally or reorganize}
  most-chits: {value: 6, from: 1, to: 10, text: Most chits in a turn}
  fixed-lines.away: {value: 2, to: 50, text: Units that a line may lend}
  fixed-lines.attached: {value: 4, to: 50, text: Units that a line may borrow}
  overall-range-needed: {value: no, yes-no: yes, text: Whether an order also needs the overall commander's range}
  initiative-uses-rating: {value: no, yes-no: yes, text: Whether initiative rolls against the whole rating}
  same-order-radius: {value: 0, to: 20, text: Hexes within which two like orders are the same}
  attack-compels: {value: yes, yes-no: yes, text: Whether an attack has to go forward while no enemy is in reach}
  written-orders.sure: {value: 1, from: -1, to: 9, text: Highest natural roll that always succeeds}
  written-orders.hopeless: {value: 8, to: 10, text: Lowest natural roll that always fails}
  written-orders.quiet: {value: 4, from: 1, to: 20, text: Hexes from the enemy for a reserve or a quiet defence}
  written-orders.depth: {value: 6, to: 200, text: Rows that an objective may lie behind the enemy}
  written-orders.notice: {value: 2, to: 20, text: Turns before a timed order at which rolling starts}

tables:
  - title: Movement points
    chapter: Moving
    columns:
      move: {from: 1, to: 12, text: Move}
    rows:
      infantry: {move: 3}
      cavalry: {move: 5}
      dragoons: {move: 5}
      artillery: {move: 2}
      commander: {move: 6}
  - title: Ground and hexsides
    chapter: Moving
    columns:
      foot: {from: 1, to: 12, text: Cost on foot}
      horse: {from: 1, to: 12, text: Mounted or for guns}
      extra: {to: 12, text: Extra to cross}
      cover: {to: 9, text: Off fire}
      defence: {to: 9, text: Off a shock}
    rows:
      clear: {foot: 1, horse: 1, cover: 0, defence: 0}
      hill: {foot: 1, horse: 1, cover: 0, defence: 1}
      village: {foot: 1, horse: 3, cover: 1, defence: 2}
      woods: {foot: 2, horse: 3, cover: 1, defence: 1}
      swamp: {foot: 2, horse: 4, cover: 0, defence: 0}
      stream: {extra: 1, defence: 1}
      bridge: {extra: 0, defence: 2}
  - title: Added to the die
    chapter: Fighting
    columns:
      fire: {from: -9, to: 9, text: Fire}
      shock: {from: -9, to: 9, text: Shock}
      check: {from: -9, to: 9, text: Check}
    rows:
      flank: {fire: 2, shock: 3}
      disrupted: {fire: -1, shock: -2}
      reduced: {fire: -1, shock: -1}
      led: {shock: 1}
      horse-on-steady-foot: {shock: -2}
      horse-on-broken-foot: {shock: 2}
      against-guns: {shock: 3}
      drawn: {check: 1}
      beaten: {check: 3}
      crushed: {check: 6}
      run-through: {check: 1}
      relief: {check: -1}
  - title: Added to the roll for an order
    chapter: "House rules: written orders"
    columns:
      order: {from: -9, to: 9, text: Added}
    rows:
      in-reserve: {order: -2}
      under-way: {order: 1}
      with-wing: {order: -2}
      to-attack: {order: 1}
      quiet-defence: {order: -1}

chapters:
  - title: The turn
    rules:
      - id: base.turn
        title: Sequence of play
        text: >-
          A hex is about 250 m and a turn about 30 minutes. The die has ten sides, 0 to 9. Each side's guns
          fire, and then the lines are activated. The units of an active line may move and fire, or fire
          and shock. At the end of the turn, routed units run on.
      - id: base.chits
        title: Chits
        text: >-
          Each turn a draw allows 1 to {most-chits} chits, taken blind from the line commanders of both
          sides. Each activates its line. The lines left over then move at half rate, and do not fight.
      - id: base.line
        title: Lines
        text: >-
          A line is its commander's units that are within his range and connected to him, with gaps of
          {line-gap} at most. Other units can only edge one hex toward their commander.
        readings:
          - >-
            A unit's own commander is whoever last commanded it. An active commander takes over stray units
            in good order that his line reaches, and may be given others.
          - >-
            Under written orders he takes over none by himself, since that would show the enemy that an order had come.
            He may be given units only in a turn in which he has accepted an order, so drifting cannot dodge an order.
      - id: base.commanders
        title: Commanders
        text: >-
          A commander goes anywhere but onto an enemy, takes no ground, and cannot be hit. A line commander who has
          not moved keeps up with his line by himself, in the same way whatever his order. One whose hex the enemy enters joins the nearest unit of his side.
      - id: base.victory
        title: Victory
        text: >-
          An army breaks, and loses, if at the end of a turn its share of units routed or lost has reached
          the scenario's limit. If neither breaks, or both do, the points for villages held decide.
  - title: Moving
    rules:
      - id: base.move
        title: Moving
        text: >-
          A unit makes one move a turn, and may always go one hex. A hex holds one brigade or battery. Units
          pass through friendly guns, but through no other unit. Guns that have fired do not move.
      - id: base.ground
        title: Ground
        text: A hex costs what the table says, and a stream extra unless a road crosses it. Only a bridge crosses a river.
      - id: base.contact
        title: Contact
        text: Only a shock brings a unit next to an enemy brigade or battery that is not routed.
      - id: base.facing
        title: Facing
        text: >-
          A unit faces a corner, and its front is the 60 degrees to either side. It pays {turn-cost} to turn,
          which includes moving to a hex outside its front. A step back of one hex keeps its facing.
      - id: base.dragoons
        title: Dragoons
        text: In place of moving, dragoons may dismount and fight as infantry, or mount again.
      - id: base.replacement
        title: Line replacement
        text: >-
          In place of moving, a brigade in good order may change places with a friendly one next to it that
          has not acted. Both take a check at {relief.check}.
  - title: Fighting
    rules:
      - id: base.guns
        title: Guns
        text: >-
          A battery fires at an enemy in its front and in sight, with {gun-fire} at 1, 2 and more hexes.
          Villages, woods, hills and units block the line, but guns on a hill fire over units below. In the base
          game guns fire one at a time, and each chooses its target after seeing the last result.
      - id: base.fire
        title: Fire
        text: >-
          Foot fires at an enemy in its front and in sight, with {musket-fire} at 1 and 2 hexes. Any fire makes the
          target take a check with that added, and {flank.fire} from flank or rear, {disrupted.fire} if the
          firer is disrupted, {reduced.fire} if it is reduced, less the target's cover.
      - id: base.shock
        title: Shock
        text: >-
          A brigade that has not moved may shock an enemy in its front, closing over one empty hex if need be.
          It rolls, and adds the difference in morale, the table's figures for both sides, and the ground. On 6
          or more the defender is beaten, and on 3 or less the attacker: the loser goes back a hex and takes a
          check at {beaten.check}, or {crushed.check} on 9 or more or 0 or less. Otherwise both check at
          {drawn.check}. Beaten guns are lost, as is a routed unit that is shocked. A winning attacker takes the hex.
        readings:
          - With two ways to close, the brigade takes one that its order allows, and then the one with the better odds.
      - id: base.defensive-fire
        title: Defensive fire
        text: Foot and guns that are not routed fire at a brigade that shocks their front, before the shock is rolled.
      - id: base.check
        title: Disruption checks
        text: A unit fails a check if the die, with what is added, is more than its morale. It is then disrupted.
      - id: base.second
        title: A second disruption
        text: >-
          A disrupted unit that fails again rolls once more. It routs on {rout-roll} or more, and otherwise is
          reduced. A unit that is reduced twice is destroyed, as are guns that rout.
      - id: base.retreat
        title: Retreats and routs
        text: >-
          A unit goes back away from the enemy and toward its own edge, and on through friends until it finds
          an empty hex. Each friend that it passes takes a check at {run-through.check}. A rout goes
          {rout-hexes} hexes, and {flight-hexes} more at the end of each later turn. A unit with no way back, or
          that runs off the map, is lost.
      - id: base.rally
        title: Rallying and reorganizing
        text: >-
          While he is active, a commander may try to steady {rallies} units in his range that have not acted and
          are not next to an enemy. He needs to roll at most the unit's morale plus his initiative, less
          {rally-penalty}. A routed unit rallies to disrupted, and a disrupted one reorganizes. It does nothing more that turn.
  - title: "House rules: fighting and moving"
    rules:
      - id: declared-artillery.declare
        title: Guns declare
        must-fire: yes
        text: Every gun names its target before any fires, and cannot switch.
      - id: declared-artillery.reduce-first
        title: Reductions first
        text: All reductions from that fire are applied before any unit routs.
      - id: free-facing.turn
        title: Free turning
        must-fire: yes
        text: Turning costs nothing.
        readings:
          - A unit that has moved turns toward the nearest enemy by itself. Its owner may turn it otherwise.
      - id: long-shock.reach
        title: The long shock
        text: >-
          If an enemy two hexes away steps back one hex to get out of reach, the line may still shock it,
          closing over two hexes.
        readings:
          - >-
            It follows any move by choice, in the enemy's last turn, that took it from two hexes away to three, straight
            back or slanting. Four hexes away escapes.
      - id: retreat-rout.rout
        title: A rout spreads
        must-fire: yes
        text: >-
          A disrupted unit that fails a check caused by a retreat or a line replacement always routs, and is
          never reduced. Checks caused by fire follow the base rule.
  - title: "House rules: command"
    rules:
      - id: alternating-turns.turn
        title: Alternating turns
        must-fire: yes
        text: There are no chits. One side fires its guns and acts with all its lines, and then the other.
      - id: arm-commanders.arm
        title: Horse or foot
        text: >-
          Each line commander is given to horse or to foot at the start, and never commands the other. His
          units may change from turn to turn, but his order stays.
        readings:
          - Dragoons are horse, and guns go with either.
          - He neither rallies a unit of the other arm nor adds to its shocks.
      - id: fixed-lines.own
        optional: yes
        title: A fixed line
        text: Each unit is given to one line commander at the start, and no other takes it over.
      - id: fixed-lines.detach
        optional: yes
        title: Lending units
        text: >-
          Units may be moved between lines at any time, but a line never has more than {fixed-lines.away} of
          its own away or more than {fixed-lines.attached} others attached.
        readings:
          - A unit that has acted stays with its line until the next turn.
      - id: own-rally.own
        title: Its own commander
        must-fire: yes
        text: Only a unit's own commander rallies or reorganizes it, and never another line's.
  - title: "House rules: written orders"
    rules:
      - id: written-orders.needed
        hides: side
        title: Orders bind
        text: >-
          A line does only what its order allows: attack, move, defend or reserve. Orders are written at the
          start of the turn, and are hidden from the enemy until the game ends.
        readings:
          - A line gets one new order a turn, and keeps its old one meanwhile.
          - Defensive fire, turning, retreat and rally need no order. Nor does the fire of guns.
          - A side controls its starting zone, by default its half of the map, and what it last entered.
          - Nothing that happens by itself tells the enemy more about an order than the movement of the troops does.
          - With this house rule off, the orders that a scenario opens with count for nothing.
      - id: written-orders.range
        optional: yes
        title: Reaching the commander
        text: >-
          An order reaches a line commander only inside his wing commander's range and, if the scenario says
          so, the overall commander's too.
        readings:
          - A line commander with no wing commander gets his orders from the overall commander.
      - id: written-orders.accept
        title: Accepting an order
        must-fire: yes
        text: >-
          The rating is the line commander's initiative plus the higher of the wing and overall commanders'.
          The order is accepted on a modified roll at or under it. A natural {written-orders.sure} or less always
          succeeds, and {written-orders.hopeless} or more always fails.
        readings:
          - The automatic results go by the unmodified die. The overall commander's initiative counts at any distance.
      - id: written-orders.modifiers
        optional: yes
        title: Modifiers
        must-fire: yes
        text: >-
          All that apply are added to the die: {in-reserve.order} in reserve; {under-way.order} now under attack or
          move orders; {with-wing.order} stacked with the wing commander; {to-attack.order} if the new order is an
          attack; {quiet-defence.order} defending {written-orders.quiet} or more hexes from every enemy combat unit.
        readings:
          - They are worked out afresh at each roll. The distance is measured from each of the line's combat units.
          - Move-then-attack counts as an attack. A move that has arrived counts as a defence, and so does a reserve with an enemy too near.
      - id: written-orders.delay
        title: Delay
        must-fire: yes
        text: >-
          An order that fails is rolled for again every turn, until it or another is accepted or the commander
          gains the initiative.
        readings:
          - Up to three may be delayed. They are rolled newest first, and accepting one cancels the rest.
      - id: written-orders.no-resend
        optional: yes
        title: No sending twice
        text: The same order may not be sent again while it is delayed.
        readings:
          - >-
            Two orders are the same if they come to the same thing, whatever their way, width or hour: an attack on one hex,
            or the defence of one. So a move to a hex is the same as its defence. The setting same-order-radius stops near
            copies from buying extra rolls.
      - id: written-orders.timed
        title: Timed and triggered orders
        text: An order may wait for a turn or a trigger. Rolling starts {written-orders.notice} turns before.
        readings:
          - A timed order never starts early.
          - >-
            A trigger is an enemy within some hexes of a place, a place taken or lost, or another line attacking. It is
            looked for at the start of each turn. It cannot be foreseen, so when it comes the order gets all those rolls at once.
          - A line has one such order waiting, which a new one replaces. Once it is accepted, only the acceptance of another cancels it.
      - id: written-orders.initiative
        title: Initiative
        must-fire: yes
        text: >-
          A line commander may give himself an order by rolling at or under his own initiative. Failure costs
          nothing. He cannot get a delayed order this way.
        readings:
          - >-
            The original's "command number" is taken as his own rating, unmodified and with no automatic results, once a
            turn. The setting initiative-uses-rating gives the other reading. It needs no command range.
      - id: written-orders.attack
        title: Attack
        must-fire: yes
        text: >-
          An attack gives an axis, boundaries and an objective hex, and may follow a move. Only under it may a
          line occupy ground that its side does not control. Once the objective is taken and a friendly
          commander stands on it, it becomes a defence, with no roll.
        readings:
          - The axis runs from where the commander is when the attack starts. The boundaries lie at his range to either side, unless the order draws them in. No ground is taken outside them, even in passing.
          - >-
            The original gives an attack no pace. Here it compels, unless the setting attack-compels is off. While a line has
            no enemy within shock reach, and is not mostly disrupted or routed, each of its brigades in good order ends the turn
            nearer the objective if it can, and its commander stays by one of them.
          - >-
            Units that their owner has not moved then go by themselves, as under a move. Guns and disrupted brigades may be
            told to hold instead.
      - id: written-orders.objective
        title: The objective
        text: The objective is at most {written-orders.depth} hexes behind the enemy's lines.
        readings:
          - Depth is counted in rows from the ordering side's home edge, and against the unrouted enemy combat unit nearest to the objective, or the deepest in a tie.
      - id: written-orders.move
        title: Move
        must-fire: yes
        text: A move gives a destination. The line goes there as fast as it can, and then defends it without a new order.
        readings:
          - A move or a defence is ordered only on ground that the side controls.
          - >-
            No unit may end its move farther from the destination than it need be to keep the line together, which is
            at the pace of the slowest brigade. Units that their owner has not moved go by themselves, and the commander
            rides with them.
          - If others hold the destination, the line has arrived when it is as near as they let it come.
      - id: written-orders.defend
        title: Defend
        must-fire: yes
        text: >-
          A defence gives bounded ground, and may follow a move. The line attacks only enemies that are coming
          at it, or to retake that ground.
        readings:
          - Coming at it is inside the ground, or within shock reach of it. Only hexes that the side has held can be retaken.
          - >-
            A defence of ground beyond the commander's range is a move there, and then a defence. If he has ridden away from
            all his brigades, the range is counted from the nearest of them.
      - id: written-orders.reserve
        title: Reserve
        must-fire: yes
        text: >-
          Every unit of a reserve must be {written-orders.quiet} or more hexes from enemy combat units, and the
          line has no other order. Attacked, it fights as in defence.
        readings:
          - A reserve stays within its commander's range of where it was put in reserve. A second order to stay in reserve does not shift that place.

forms:
  blank: {rules: orders, sides: [allied, french], turns: 12, map: {columns: 16, rows: 12}, units: []}
  example: the-late-order
  types:
    overall-commander: {}
    wing-commander: {}
    line-commander: {}
    infantry: {}
    cavalry: {}
    dragoons: {}
    artillery: {}
  off-map: {destroyed: Destroyed}
  questions:
    - {label: Shock, action: "shock {piece} {target}"}
    - {label: Fire, action: "fire {piece} {target}"}
    - {label: Bombard, action: "bombard {piece} {target}"}
  positions:
    - title: Foot against foot
      units:
        - {id: a, name: Attacker, side: allied, type: infantry, at: H7}
        - {id: d, name: Defender, side: french, type: infantry, at: H6}
    - title: Horse on a flank
      units:
        - {id: a, name: Attacker, side: allied, type: cavalry, at: I6, facing: 10}
        - {id: d, name: Defender, side: french, type: infantry, at: H6}
    - title: Storming a village
      map: {terrain: {village: [H6]}}
      units:
        - {id: a, name: Attacker, side: allied, type: infantry, morale: 7, at: H7}
        - {id: d, name: Defender, side: french, type: infantry, at: H6}
  calculator:
    ask: shock a d
    units:
      a: {name: The attacker, side: allied, type: infantry, at: H7}
      d: {name: The defender, side: french, type: infantry, at: H6}
    choices:
      - {label: The attacker, options: {shocks: {}, fires: {ask: fire a d}}}
      - {label: It is, words: [infantry, cavalry, dragoons], units: {a: {type: $}}}
      - {label: Its morale, number: 6, units: {a: {morale: $}}}
      - {label: The defender is, words: [infantry, cavalry, dragoons, artillery], units: {d: {type: $}}}
      - {label: The defender's morale, number: 6, units: {d: {morale: $}}}
      - {label: The defender is in, words: [clear, hill, village, woods], map: {terrain: {$: [H6]}}}
      - {label: From flank or rear, units: {d: {facing: 12}}}
      - {label: The attacker is disrupted, units: {a: {disrupted: yes}}}
      - {label: The attacker is reduced, units: {a: {reduced: yes}}}
      - {label: The attacker's commander is at hand, units: {a: {line: l}, l: {side: allied, type: line-commander, at: H8}}}
      - {label: The defender is disrupted, units: {d: {disrupted: yes}}}
      - {label: The defender is reduced, units: {d: {reduced: yes}}}
      - {label: The defender's commander is at hand, units: {d: {line: m}, m: {side: french, type: line-commander, at: H5}}}
      - {label: Across a stream, map: {edges: {stream: [[H6, H7]]}}}
