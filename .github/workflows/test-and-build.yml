name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: bash .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.14"
      - run: uv run pytest
      - run: uv run --group package python -m tools.package
      - name: Play a demo from the build
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
        run: '"dist/Jungle Expedition/Jungle Expedition" demo treasure --bots 2 --speed 500'
      - uses: actions/upload-artifact@v4
        with:
          name: jungle-expedition-${{ runner.os }}
          path: dist/jungle-expedition-*
