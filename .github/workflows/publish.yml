# Publishes the site on GitHub Pages, and the zip, the EPUBs and the PDFs as a
# release. It has been linted, but never run. Before the first run, set the
# source of Pages to "GitHub Actions" in the repository's settings.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-latest
    # The system that the project is tested on.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends make git ca-certificates
      - uses: actions/checkout@v4
      - run: make setup-all
      # With PLAYGROUND=yes, a missing tool fails the build, and a lesser book is never published.
      - run: make book-zip epub pdf PLAYGROUND=yes
      - run: cp build/book-to-go/* build/handout/stpe-book/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/handout/stpe-book
      - uses: actions/upload-artifact@v4
        with:
          name: book-to-go
          path: build/book-to-go

  site:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: book-to-go
      - run: |
          gh release create "book-$GITHUB_RUN_NUMBER.$GITHUB_RUN_ATTEMPT" ./stpe-* \
            --target "$GITHUB_SHA" --title "The book, $(date -u +%F)" \
            --notes 'Unpack stpe-book.zip and open index.html. 解压 stpe-book.zip，然后打开 index.html。'
