# Publishes the offline page, its hosted copy and the Debian package for a tag such as v1.0.0.
name: Release
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:bookworm
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      # The container runs as root, and the checkout belongs to the runner's user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: make test LONG=yes
      - run: make web deb
      - run: test "v$(build/sandtable --version | cut -d' ' -f2)" = "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: |
            build/sandtable.html
            build/sandtable_*.deb
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      contents: write
      pages: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - run: gh release create "$GITHUB_REF_NAME" sandtable.html sandtable_*.deb --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: actions/deploy-pages@v4
