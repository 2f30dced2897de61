format: 1
name: A unit on its home row, and a general alone
rules: cards
sides: [union, confederate]
units:
  - {id: u1, side: union, type: infantry, at: G9}
  - {id: u2, side: union, type: general, at: E5}
  - {id: c1, side: confederate, type: cavalry, at: G8}
  - {id: c2, side: confederate, type: infantry, at: E4}

# Three dice cannot take four figures, but one flag drives it off: 1 - (5/6)^3.
# ask: battle c1 u1 => {"chance": {"destroyed": "91/216", "miss": "1/27"}}
# Only sabres hit him, and four flags leave him on the board: 1 - (5/6)^4.
# ask: battle c2 u2 => {"facts": {"dice": 4, "arc": "front"}, "chance": {"destroyed": "671/1296"}}
# ask: move c1 G5 => {"chance": {"done": "1"}}
# ask: move c2 E2 => {"legal": false, "rule": "base.move"}
