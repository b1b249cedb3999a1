format: 1
mask: hand
