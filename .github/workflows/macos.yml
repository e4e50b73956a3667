# The macOS binaries are cross-built on Linux, where they cannot run. This builds and tests on a Mac.
name: macOS

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - name: Run the tests
        run: ./bootstrap test
      - name: Install, and run what was installed
        run: |
          make install PREFIX="$RUNNER_TEMP/prefix"
          "$RUNNER_TEMP/prefix/bin/monocfg" lint examples/support-agent
      - name: Test the Node package
        run: make test-node NODE_20="$(command -v node)" NODE_24="$(command -v node)"
