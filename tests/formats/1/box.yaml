format: 1
colours:
  1-5: [blue, orange, purple, green, yellow]
  6-10: [red, blue, red, red, green]
  11-15: [purple, green, blue, orange, orange]
  16-20: [yellow, yellow, blue, orange, purple]
  21-25: [yellow, orange, blue, green, green]
  26-30: [red, red, purple, purple, yellow]
objects: [hat, '', '', '', '']
action_tiles: {reactivate: 2, extra_turn: 3, swap: 2}
duo_tiles: [any, colour, range]
