format: 1
game: "2026-12-29-anna-bram-cleo"
