name: Tests
on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
      # The browsers' tests are for .ci/run, which installs what they need.
      - run: uv run --extra dev pytest --ignore-glob "*/test_page*.py"
      - run: uv run --extra dev pytest -m slow --ignore-glob "*/test_page*.py"
