# On a tag such as v1.0.0: tests and builds the programs and a wheel on each system, and drafts a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest image, so that the programs run on older systems too.
          - { os: ubuntu-22.04, name: linux-x86_64, exe: "" }
          - { os: macos-latest, name: macos-arm64, exe: "" }
          - { os: windows-latest, name: windows-x86_64, exe: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      PACKAGE: masmorra-${{ github.ref_name }}-${{ matrix.name }}
      EXE: ${{ matrix.exe }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: cargo test --locked
      - run: cargo build --locked --release
      - name: Pack
        run: |
          mkdir -p dist "$PACKAGE/completions"
          cp "target/release/masmorra$EXE" "target/release/so_long$EXE" "target/release/masmorra-server$EXE" README.md LICENSE "$PACKAGE"
          cp -r docs "$PACKAGE"
          target/release/masmorra man --out "$PACKAGE/man"
          for shell in bash fish zsh powershell; do
            target/release/masmorra completions "$shell" > "$PACKAGE/completions/masmorra.$shell"
          done
          if [ -n "$EXE" ]; then 7z a "dist/$PACKAGE.zip" "$PACKAGE"; else tar czf "dist/$PACKAGE.tar.gz" "$PACKAGE"; fi
      - run: pip install maturin && maturin build --release --out dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
