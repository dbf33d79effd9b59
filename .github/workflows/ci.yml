name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The set-up scripts install Debian packages, which needs root.
    container: node:22-bookworm
    timeout-minutes: 60
    env:
      AMALGAM_ELECTRON: official
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results/
