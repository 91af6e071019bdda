# Tests on Linux, Windows and macOS. For a tag, it also builds what a release offers, as artifacts of the run.
name: systems

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo test --locked --no-fail-fast
      - run: cargo run --locked -- test examples

  build:
    if: startsWith(github.ref, 'refs/tags/') || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux on offer, since a program needs a C library as new as the one that it was built on.
          - {os: ubuntu-22.04, target: x86_64-unknown-linux-gnu}
          - {os: windows-latest, target: x86_64-pc-windows-msvc}
          - {os: macos-latest, target: aarch64-apple-darwin}
          - {os: macos-latest, target: x86_64-apple-darwin}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update --target "$TARGET"
      - name: The command
        run: cargo install --locked --path crates/peleja-cli --target "$TARGET" --root release --no-track
      - name: The native libraries
        run: |
          cargo build --locked --release --manifest-path bindings/Cargo.toml --target "$TARGET" -p peleja-c -p peleja-godot
          mkdir release/lib release/include
          find "bindings/target/$TARGET/release" -maxdepth 1 -type f -name '*peleja_*' ! -name '*.d' ! -name '*.pdb' -exec cp {} release/lib ';'
          cp bindings/c/include/peleja.h release/include
          cp LICENSE-APACHE LICENSE-MIT release
      - name: The wheel
        run: |
          python -m pip install 'maturin>=1.16,<2'
          maturin build --locked --release --manifest-path bindings/python/Cargo.toml --target "$TARGET" --out release/wheels
      # An artifact keeps no permissions, and an archive inside it does.
      - run: tar -czf "peleja-$TARGET.tar.gz" -C release .
      - uses: actions/upload-artifact@v4
        with:
          name: peleja-${{ matrix.target }}
          path: peleja-${{ matrix.target }}.tar.gz
          if-no-files-found: error
