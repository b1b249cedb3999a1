format: 1
players: ["Anna", "Bram", "Cleo", "Daan"]
grid: "135F-3QB2-7ET5"
named: true
