format: 1
language: system
mask: hand
