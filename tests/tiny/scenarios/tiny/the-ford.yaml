format: 1
name: The ford
briefing: Two pickets meet. Close in for a volley, or shoot from where you stand.
minutes: 5
rules: tiny
switches: {volley: on}
house-rules:
  - name: long-shots
    clauses: [{in: shot, when: {range: {from: 3}}, add: -1}]
sides: [red, blue]
turns: 8
units:
  - {id: r1, side: red, type: infantry, at: C3}
  - {id: r2, side: red, type: infantry, at: A5}
  - {id: r3, side: red, type: infantry, at: D5}
  - {id: b1, side: blue, type: infantry, at: C2}
  - {id: b2, side: blue, type: skirmishers, at: E1}
  - {id: b3, side: blue, type: infantry, at: B3}
