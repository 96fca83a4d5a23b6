name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # .ci/run installs Debian's browser packages. Ubuntu ships Chromium and Firefox only as snaps.
    container:
      image: node:26-bookworm
      # Browsers need more than Docker's default 64 MB of shared memory, and an init process to reap their children.
      options: --shm-size=2g --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # Git refuses a repository that another user owns, and the package check installs from this one.
      - run: chown -R root:root .
      # .ci/run uses micromamba to install geckodriver, which Debian does not package.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: .ci/run
