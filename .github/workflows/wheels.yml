# Builds a wheel for each system, tries it, and keeps it with the run. It publishes nothing.
# `.ci/run` does not cover this file, so check a change to it with `actionlint`.
name: Wheels

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.x"
      - uses: PyO3/maturin-action@v1
        with:
          # On Linux it builds in this manylinux container, so the wheel runs on any glibc from 2.28 on.
          manylinux: "2_28"
          args: --release --locked --bindings bin --out wheels
      - run: pip install --no-index wheels/*.whl
      - run: powermaze check fixtures/solvers/python/solver.py
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.os }}
          path: wheels
