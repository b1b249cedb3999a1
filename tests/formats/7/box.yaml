format: 1
colours:
  1-5: [pink, blue, yellow, green, purple]
  6-10: [green, orange, red, blue, yellow]
  11-15: [purple, red, green, orange, blue]
  16-20: [blue, yellow, purple, red, orange]
  21-25: [orange, purple, green, yellow, red]
  26-30: [yellow, green, orange, blue, purple]
objects: ['', '', '', '', '']
action_tiles: {reactivate: 3, extra_turn: 2, swap: 2}
duo_tiles: [object, colour, range]
