format: 2
language: system
mask: codes
level: told
