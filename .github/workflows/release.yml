# On a tag such as v0.2.0, makes a release with both UF2s and the desktop binaries.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  # The firmware's RAM and stack are measured with this compiler.
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  firmware:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target thumbv6m-none-eabi
      - run: cargo firmware
      - name: Gather the UF2s and the licences
        run: |
          mkdir dist
          cp target/firmware/*.uf2 dist
          zip -j dist/licences.zip LICENSE-* core/fonts/*.LICENSE
      - uses: actions/upload-artifact@v4
        with:
          name: firmware
          path: dist
          if-no-files-found: error

  desktop:
    strategy:
      matrix:
        include:
          # An older system's binary runs on newer ones too.
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/huarong${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Solve a layout
        if: matrix.target != 'x86_64-apple-darwin'
        run: |
          "$BINARY" solve classic --json | grep '"moves":81,'
      - name: Archive the binary with the licences
        run: |
          name="huarong-$TARGET"
          mkdir dist "$name"
          cp "$BINARY" README.md LICENSE-* core/fonts/*.LICENSE "$name"
          if [[ "$RUNNER_OS" == Windows ]]; then
            7z a "dist/$name.zip" "$name"
          else
            tar -czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist
          if-no-files-found: error

  release:
    needs: [firmware, desktop]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
