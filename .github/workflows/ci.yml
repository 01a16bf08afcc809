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
    # Debian, for its chromium and postgresql packages, with the oldest Node that the project supports.
    container:
      image: node:20.19-bookworm
      options: --init
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
