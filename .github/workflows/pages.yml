# Tests the game, builds the site and publishes it. docs/hosting.md says how to turn this on.
name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and none cut short.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the tests build earlier releases, and update from them
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The runner has no WebKitGTK and no ../shared. With CI unset, the tests of those skip.
      - run: env -u CI python run.py test --all
      - env:
          # As a secret, a relay's password stays out of the log. The site still holds it.
          RELAYS: ${{ secrets.TRESSETTE_RELAYS || vars.TRESSETTE_RELAYS }}
        run: |
          read -ra relays <<<"$RELAYS"
          python run.py build site "${relays[@]/#/--relay=}"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
