name: Downloads

on:
  push:
    tags: ["**"]

permissions:
  contents: read

jobs:
  program:
    strategy:
      matrix:
        include:
          # A program needs a C library at least as new as the one that it was built with, and Debian's is the older.
          - { system: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { system: windows-latest }
          - { system: macos-latest }
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - run: scripts/package
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.system }}
          path: dist/nightmaze-*

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      # Links from itch.io lead to the site on Pages, if there is one.
      - uses: actions/configure-pages@v5
        id: pages
        continue-on-error: true
      - run: rustup default 1.95
      - run: scripts/package site
        env:
          NIGHTMAZE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-artifact@v4
        with:
          name: download-site
          path: dist/nightmaze-web.zip

  release:
    needs: [program, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: download-*
          path: dist
          merge-multiple: true
      # A tag that is made on GitHub's own page has its release already.
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --notes "Each download has the changelog."
      - run: gh release upload "$GITHUB_REF_NAME" dist/* --clobber
