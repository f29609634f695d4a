name: Checks

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: checks-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    # The scripts install Debian's packages.
    container:
      image: rust:1.95-bookworm
      options: --init --shm-size=2g
    env:
      CARGO_TARGET_DIR: target
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The scripts install actionlint with Go.
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: rustup component add clippy rustfmt
      - uses: Swatinem/rust-cache@v2
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - run: scripts/test
        shell: bash
