# The rulebook of `cards`: every switch, figure and rule text. A {name} in a text shows that
# setting's value. The rules stand in the order of src/rules/cards/rule_ids.h.
title: A card-driven Civil War battle
revision: 1
credit: >-
  The enfilade house rule is by Barry Kendall, who wrote it for Battle Cry. Sandtable has no tie to
  that game or its publisher.
caveat: >-
  The base game here is our own outline. Its figures follow players' reference sheets, and not the
  printed rulebook. The card names, the details of the special cards, the maps and the scenarios
  are ours, and may differ from the box.

switches:
  - name: enfilade
    title: Enfilade
    text: >-
      Every unit has a facing, and turns to face what it attacks. It cannot turn again until it is
      next ordered. An attack from its side or back rolls {enfilade-dice} more die, so an
      unsupported advance is punished.

settings:
  front-arc: {value: 60, from: 30, to: 90, step: 30, text: Degrees that the front spans to either side}
  enfilade-dice: {value: 1, to: 6, text: Extra dice from the side or back}
  general-dice: {value: 1, to: 6, text: Extra dice for infantry or cavalry with a general}
  hill-guns.reach: {value: 6, to: 10, text: Reach of artillery on a hill}
  hill-guns.dice: {value: 1, from: 1, to: 12, text: Its dice beyond the usual reach}
  cannonade.move: {value: 3, to: 6, text: Hexes that guns move in a Cannonade}
  cannonade.battles: {value: 2, from: 1, to: 4, text: Times that guns fire in a Cannonade}
  double-quick.move: {value: 2, to: 6, text: Hexes that infantry moves at the Double Quick}
  raid.move: {value: 3, to: 6, text: Hexes that raiding cavalry moves after its battle}
  follow-me.dice: {value: 1, to: 6, text: Extra dice from Follow Me}
  volley.dice: {value: 1, to: 6, text: Extra dice in a Volley}
  rally.dice: {value: 4, from: 1, to: 12, text: Dice rolled to Rally}
  marksman.dice: {value: 2, from: 1, to: 12, text: Dice that a Marksman rolls}
  marksman.reach: {value: 5, to: 10, text: Reach of a Marksman}

tables:
  - title: Pieces
    chapter: Moving
    columns:
      figures: {from: 1, to: 8, text: Figures}
      move: {to: 6, text: Moves}
      move-and-battle: {yes-no: yes, text: May move and battle}
      dice: {from: 1, to: 12, longest: 10, text: "Dice at range 1, 2, …"}
    rows:
      infantry: {figures: 4, move: 1, move-and-battle: yes, dice: [4, 3, 2, 1]}
      cavalry: {figures: 3, move: 3, move-and-battle: yes, dice: [3]}
      artillery: {figures: 2, move: 1, move-and-battle: no, dice: [5, 4, 3, 2, 1]}
      general: {move: 3}
  - title: The die
    chapter: Battle
    columns:
      faces: {to: 20, text: Faces that show it}
    rows:
      infantry: {faces: 2}
      cavalry: {faces: 1}
      artillery: {faces: 1}
      sabres: {faces: 1}
      flag: {faces: 1}
  - title: Ground
    chapter: Ground
    columns:
      passable: {yes-no: yes, text: May be entered}
      stops: {yes-no: yes, text: Stops a move}
      battle-on-entry: {yes-no: yes, text: May battle on entering}
      cover: {to: 6, text: Dice off attacks on it}
      hindrance: {to: 6, text: Dice off attacks from it}
      blocks-sight: {yes-no: yes, text: Blocks sight}
    rows:
      woods: {passable: yes, stops: yes, battle-on-entry: no, cover: 1, hindrance: 0, blocks-sight: yes}
      building: {passable: yes, stops: yes, battle-on-entry: no, cover: 2, hindrance: 0, blocks-sight: yes}
      hill: {passable: yes, stops: no, battle-on-entry: yes, cover: 1, hindrance: 0, blocks-sight: yes}
      orchard: {passable: yes, stops: no, battle-on-entry: yes, cover: 1, hindrance: 0, blocks-sight: yes}
      field: {passable: yes, stops: no, battle-on-entry: yes, cover: 1, hindrance: 0, blocks-sight: yes}
      waterway: {passable: yes, stops: yes, battle-on-entry: yes, cover: 0, hindrance: 1, blocks-sight: no}
      bridge: {passable: yes, stops: no, battle-on-entry: yes, cover: 0, hindrance: 0, blocks-sight: no}
      rough: {passable: no, stops: no, battle-on-entry: yes, cover: 0, hindrance: 0, blocks-sight: yes}
      fence: {cover: 1}
      fieldwork: {cover: 2}
  - title: The deck
    chapter: The turn
    columns:
      copies: {to: 20, text: Copies}
      pieces: {from: 1, to: 20, text: Most pieces ordered}
    rows:
      one-left: {copies: 3, pieces: 1}
      one-centre: {copies: 3, pieces: 1}
      one-right: {copies: 3, pieces: 1}
      two-left: {copies: 4, pieces: 2}
      two-centre: {copies: 5, pieces: 2}
      two-right: {copies: 4, pieces: 2}
      three-left: {copies: 3, pieces: 3}
      three-centre: {copies: 4, pieces: 3}
      three-right: {copies: 3, pieces: 3}
      all-left: {copies: 2}
      all-centre: {copies: 2}
      all-right: {copies: 2}
      one-in-each: {copies: 4, pieces: 1}
      whole-army: {copies: 1}
      cannonade: {copies: 2}
      double-quick: {copies: 2}
      raid: {copies: 2}
      follow-me: {copies: 2}
      answer-in-kind: {copies: 2}
      volley: {copies: 2}
      dig-in: {copies: 1, pieces: 2}
      rally: {copies: 1}
      reinforcements: {copies: 1}
      marksman: {copies: 1}
      out-of-supplies: {copies: 1}

chapters:
  - title: The turn
    rules:
      - id: base.turn
        title: Sequence of play
        text: >-
          Play a card, order the pieces that it allows, move them, battle with them one at a time,
          and draw a card. Nothing moves once the first battle has been fought. A turn is over
          when both sides have done this.
      - id: base.hand
        hides: cards
        title: Hands
        text: >-
          Each side holds 3 to 6 cards, as the scenario says, and keeps them secret. After its play
          it draws back up to that number.
      - id: base.reshuffle
        title: Reshuffling
        text: When a card is to be drawn and the deck has run out, the discards are reshuffled.
      - id: base.no-effect
        title: Playing to no effect
        text: Any card may be played to no effect. That ends the side's play, and it draws as usual.
      - id: base.sections
        title: Sections
        text: >-
          Two lines cut the board into left, centre and right, as each player sees it from his own
          edge. A hex that a line crosses belongs to both sections.
      - id: base.order
        title: Orders
        text: >-
          Only an ordered piece moves or battles. A card orders up to one, two or three pieces in a
          section, all pieces in a section, one in each section, or the whole army. A general is a
          piece too.
        readings:
          - When a card can order every piece that it applies to, they are all ordered at once.
  - title: Moving
    rules:
      - id: base.move
        title: Movement
        text: >-
          An ordered piece may move once: infantry {infantry.move} hex, cavalry {cavalry.move},
          artillery {artillery.move} and a general {general.move}.
        readings:
          - Roads, and rivers along hexsides, are only scenery. Water that matters is a waterway hex.
      - id: base.stacking
        title: One unit to a hex
        text: >-
          A hex holds one unit and one general of the same side at most. A unit passes through no
          other piece, though it may end its move with a lone general. A general may pass through
          his own side's pieces.
      - id: base.escort
        title: Generals with units
        text: >-
          A general goes where his unit goes, at no cost in orders, also in retreat. With an order
          of his own he may ride off first. One who has moved this turn stays where he is when the
          unit moves on.
      - id: base.guns
        title: Move or fire
        text: Artillery either moves or battles in a turn. Infantry and cavalry may do both.
  - title: Battle
    rules:
      - id: base.battle
        title: Battling
        text: >-
          An ordered unit may battle one enemy, once. Its losses do not reduce its dice. A general
          does not battle.
      - id: base.range
        title: Range
        text: >-
          The dice depend on the range in hexes, starting from 1. Infantry rolls {infantry.dice};
          cavalry {cavalry.dice}; artillery {artillery.dice}. Nothing extends the range but a hill.
      - id: base.neighbour
        optional: yes
        title: The enemy at hand
        text: A unit next to an enemy may battle only a neighbour.
        readings:
          - A lone general counts as an enemy here.
      - id: base.sight
        title: Sight
        text: >-
          Sight runs from hex centre to hex centre. Any piece or blocking ground between the two
          blocks it. A line along a hexside is blocked only if both hexes block.
        readings:
          - A line that only touches the corner of a hex is not blocked by it, nor is one along the map's edge.
      - id: base.general
        optional: yes
        title: Led by a general
        text: Infantry or cavalry with a general rolls {general-dice} more die.
      - id: base.no-dice
        title: No dice left
        text: A battle that ground leaves with no dice may not be fought.
      - id: base.hit
        title: Hits
        text: >-
          Each die that shows the target's own symbol, or sabres, removes a figure. A unit with no
          figures left is destroyed.
      - id: base.lone-general
        title: Generals under fire
        text: >-
          Only sabres hit a lone general. One who is with a unit cannot be attacked, and survives
          the roll that destroys it.
      - id: base.retreat
        title: Retreats
        text: >-
          After the hits, each flag drives the target one hex toward its home edge. Its owner
          chooses the path. Ground that stops a move does not stop a retreat.
        readings:
          - The owner must take a free hex if there is one.
          - On a map of flat-topped hexes, three neighbours lie toward home.
          - A lone general who falls back on a friendly unit stays with it.
      - id: base.retreat-blocked
        title: Blocked retreats
        text: >-
          A flag that cannot be obeyed costs a figure. Other pieces, rough ground and the sides of
          the map block a retreat.
      - id: base.retreat-off
        title: Driven off the field
        text: A piece on its home row that has a flag to obey is driven off, and so destroyed.
        readings:
          - The general of a unit that is driven off stays behind.
  - title: Ground
    rules:
      - id: base.woods
        title: Woods
        text: >-
          A piece stops on entering woods, and may not battle that turn. Attacks on it lose
          {woods.cover} die. Woods block sight.
      - id: base.building
        title: Buildings
        text: >-
          A piece stops on entering a building, and may not battle that turn. Attacks on it lose
          {building.cover} dice. Buildings block sight.
      - id: base.hill
        title: Hills
        text: >-
          Attacks on a hill lose {hill.cover} die, and hills block sight. Artillery on a hill
          reaches {hill-guns.reach} hexes, with {hill-guns.dice} die beyond its usual range.
      - id: base.orchard
        title: Orchards
        text: Attacks on an orchard lose {orchard.cover} die. Orchards block sight.
      - id: base.field
        title: Fields
        text: Attacks on a field of standing crops lose {field.cover} die. Fields block sight.
      - id: base.waterway
        title: Waterways
        text: >-
          A piece stops on entering a waterway. A unit that battles from one loses
          {waterway.hindrance} die.
      - id: base.bridge
        title: Bridges
        text: A bridged waterway neither stops a move nor costs a die.
      - id: base.rough
        title: Rough ground
        text: No piece may enter rough ground. It blocks sight.
      - id: base.fence
        title: Fences
        text: >-
          An attack across a fence on a side of the target's hex loses {fence.cover} die, or the
          hex's own cover if that is better. The two do not add up.
        readings:
          - A fence or fieldwork shelters the hexes on both sides of it.
          - A line that comes in by a corner counts as crossing both sides that meet there.
      - id: base.fieldwork
        title: Fieldworks
        text: >-
          An attack across a fieldwork on a side of the target's hex loses {fieldwork.cover} dice,
          or the hex's own cover if that is better.
  - title: Special cards
    rules:
      - id: base.cannonade
        title: Cannonade
        text: >-
          Order all your artillery. Each battery fires {cannonade.battles} times or moves
          {cannonade.move} hexes.
      - id: base.double-quick
        title: Double Quick
        text: >-
          Order all your infantry in one section. It moves {double-quick.move} hexes and may
          battle.
      - id: base.raid
        title: Raid
        text: Order all your cavalry. It moves, battles, and then moves {raid.move} hexes again.
      - id: base.follow-me
        title: Follow Me
        text: Order all your generals and their units. They roll {follow-me.dice} more die.
      - id: base.answer-in-kind
        title: Answer in Kind
        text: Play a copy of the enemy's last card.
        readings:
          - A copy of a card for his left orders your own left. If his last card was itself a copy, you copy the same card.
      - id: base.volley
        title: Volley
        text: >-
          Order all your infantry in one section. It stands, and fires with {volley.dice} more die.
      - id: base.dig-in
        title: Dig In
        text: >-
          Order {dig-in.pieces} units of infantry or artillery. They dig fieldworks toward the
          enemy's edge, and neither move nor battle.
      - id: base.rally
        title: Rally
        text: >-
          Pick a unit with losses and roll {rally.dice} dice. Its own symbol or sabres brings a
          figure back.
        readings:
          - The unit is not ordered, so it does not turn.
      - id: base.reinforcements
        title: Reinforcements
        text: Your next unit in reserve arrives on a free hex of your home row.
        readings:
          - With no reserve left, a destroyed unit returns with half its figures, rounded up. The enemy keeps the flag.
      - id: base.marksman
        title: Marksman
        text: >-
          Roll {marksman.dice} dice at a general whom your infantry sees within {marksman.reach}
          hexes. Sabres fell him, even with a unit.
      - id: base.out-of-supplies
        title: Out of Supplies
        text: Any one unit of either side goes back to its home row, facing the enemy's edge.
        readings:
          - Its owner picks the hex. Its general goes with it.
  - title: Winning
    rules:
      - id: base.flag
        title: Flags
        text: Each enemy unit or general destroyed is a flag.
      - id: base.objective
        title: Objectives
        text: >-
          An objective is a flag for as long as one of your units stands on it. The scenario may
          give it to one side only.
      - id: base.victory
        title: Victory
        text: >-
          A side wins the moment it has the flags that the scenario asks for, usually six, or the
          enemy has no unit left on the field.
      - id: base.time
        title: Time
        text: If the last turn ends with no winner, the scenario's attacker loses.
  - title: "House rule: enfilade"
    rules:
      - id: enfilade.facing
        title: Facing
        must-fire: yes
        text: >-
          Every unit faces a clock hour, at first the enemy's edge. A unit that battles turns to
          the hour nearest its target.
        readings:
          - The original gives a unit a facing only once it has fought. Here every unit has one from the start.
          - An ordered unit that does not battle may end on any facing. Unless you turn it, it faces the nearest enemy unit.
      - id: enfilade.locked
        title: Facing is kept
        text: >-
          A unit keeps its facing until it is next ordered: after destroying its target, at the end
          of the turn, under attack and in retreat, whoever stands on its flank. Once ordered it
          may turn freely. Only being sent home out of supplies turns it sooner.
      - id: enfilade.die
        optional: yes
        title: Enfilade
        must-fire: yes
        text: An attack from the target's side or back rolls {enfilade-dice} more die.
        readings:
          - >-
            The original does not say where the front ends. It spans {front-arc} degrees to either
            side of the facing, the boundary included, from hex centre to hex centre (the setting
            front-arc: 30, 60 or 90). At 60, a unit facing a corner has two front neighbours, and
            one facing a hexside has three.
          - >-
            The die is added at any range, for any type, once, and before ground takes dice away.
            It gives no extra range. A lone general has no facing.

forms:
  blank: {rules: cards, sides: [union, confederate], flags: 3, turns: 20, units: []}
  example: the-open-flank
  off-map: {reserve: In reserve as a reinforcement, destroyed: Destroyed}
  questions:
    - {label: Battle, action: "battle {piece} {target}"}
  positions:
    - title: From the front
      units:
        - {id: a, name: Attacker, side: union, type: infantry, at: G6, facing: 11}
        - {id: d, name: Defender, side: confederate, type: infantry, at: G5, facing: 6}
    - title: Cavalry on a flank
      units:
        - {id: a, name: Attacker, side: union, type: cavalry, at: H5, facing: 9}
        - {id: d, name: Defender, side: confederate, type: infantry, at: G5, facing: 7}
    - title: Guns against a wood
      map: {terrain: {hill: [G7], woods: [H4]}}
      units:
        - {id: a, name: Attacker, side: union, type: artillery, at: G7}
        - {id: d, name: Defender, side: confederate, type: infantry, at: H4}
  calculator:
    ask: battle a d
    units:
      a: {name: The attacker, side: union, type: infantry, at: H4}
      d: {name: The target, side: confederate, type: infantry, at: I3, facing: 7}
    choices:
      - {label: Attacker, words: [infantry, cavalry, artillery], units: {a: {type: $}}}
      - {label: Target, words: [infantry, cavalry, artillery], units: {d: {type: $}}}
      - label: Range
        options:
          1 hex: {}
          2 hexes: {units: {a: {at: H5}}}
          3 hexes: {units: {a: {at: G6}}}
          4 hexes: {units: {a: {at: G7}}}
          5 hexes: {units: {a: {at: F8}}}
          6 hexes: {units: {a: {at: F9}}}
      - {label: The target is in, words: [clear, woods, building, hill, orchard, field], map: {terrain: {$: [I3]}}}
      - {label: The attacker is in, words: [clear, hill, waterway], map: {terrain: {$: ["@a"]}}}
      - {label: From outside the front arc, units: {d: {facing: 1}}}
      - {label: A general leads the attacker, units: {g: {name: a general, side: union, type: general, at: "@a"}}}
      - {label: Across a fence, map: {edges: {fence: [[I3, H4]]}}}
      - {label: Across a fieldwork, map: {edges: {fieldwork: [[I3, H4]]}}}
