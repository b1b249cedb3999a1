format: 1
work: {"names": ["pink"], "strokes": {"2": "pink"}}
