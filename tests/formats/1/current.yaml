format: 1
game: "quick"
