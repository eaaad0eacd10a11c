name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # This image has rustup and a `chromium` command, so `.ci/run` installs no system package.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # Incremental builds do not help a fresh checkout, and would enlarge the cache.
      CARGO_INCREMENTAL: "0"
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          # The oldest version that the package supports.
          node-version: 20
          cache: npm

      # The comparisons with Terraform, OpenTofu and kubectl install those programs with micromamba.
      - uses: mamba-org/setup-micromamba@d7c9bd84e824b79d2af72a2d4196c7f4300d3476 # v3.0.0
        with:
          init-shell: none

      # A fixed version, so that a new Clippy in the runner's image cannot fail an unrelated change.
      - name: Install Rust
        id: rust
        run: |
          version=$(sed -n 's/^const CONDA_RUST_VERSION = "\(.*\)";$/\1/p' scripts/lib/rust.mjs)
          rustup toolchain install "${version:?}" --profile minimal --component clippy,rustfmt --target wasm32-unknown-unknown
          rustup default "$version"
          echo "version=$version" >> "$GITHUB_OUTPUT"

      - name: Cache the tools that the scripts install
        uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: ~/.cache/bylaw
          key: tools-ubuntu-24.04-${{ hashFiles('Cargo.toml', 'tests/oracles/**') }}
          restore-keys: tools-ubuntu-24.04-

      - name: Cache the Rust dependencies
        uses: actions/cache@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
        with:
          path: |
            ~/.cargo/registry/index
            ~/.cargo/registry/cache
            target
          key: cargo-ubuntu-24.04-${{ steps.rust.outputs.version }}-${{ hashFiles('Cargo.toml', 'Cargo.lock', 'fuzz/Cargo.lock', '.cargo/config.toml') }}

      - run: .ci/run
