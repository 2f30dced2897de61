title: A tiny skirmish
revision: 1
credit: An example for the writers of rule sets.
caveat: It models nothing.

switches:
  - {name: volley, title: Volley, text: Fire at a neighbour is deadlier.}

settings:
  range: {value: 3, from: 1, to: 9, text: Hexes that a shot carries}

chapters:
  - title: The game
    rules:
      - id: base.turn
        title: Turns
        text: In a turn each side moves one unit, shoots with one, or passes.
      - id: base.move
        title: Moving
        text: A unit moves to an empty hex next to it.
      - id: base.shot
        title: Shooting
        text: A unit shoots at an enemy within {range} hexes. That uses one of its rounds. A 5 or more on one die destroys the enemy, or a 6 if he is skirmishers.
      - id: base.victory
        title: Victory
        text: After the last turn, the side with more units wins.
      - id: volley.close
        title: Close range
        text: A shot at a neighbour adds 1 to the die.

forms:
  blank: {rules: tiny, sides: [red, blue], units: []}
