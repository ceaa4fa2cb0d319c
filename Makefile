SHELL := /usr/bin/env bash
PORT ?= 8080
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dawsons-kayles
export PATH := $(TOOLS)/bin:$(TOOLS)/conda/bin:$(PATH):$(TOOLS)/python/bin

.PHONY: run build package check test lint test-browsers test-open-edx bench pictures fuzz build-tools test-tools

run: build
	node scripts/serve.js $(PORT)

build: build-tools
	trunk build --release --offline

package: build
	node scripts/package.js

check: lint
	cargo test --locked

test: package check
	npx playwright test

# The type checker reads these declarations, which the build generates from the exports.
BINDINGS := target/bindings/dawsons-kayles.d.ts
$(BINDINGS): $(shell grep -rl 'wasm_bindgen::prelude' src/web/host)
	$(MAKE) build

lint: test-tools $(BINDINGS)
	cargo fmt --check
	rustfmt --check --edition 2024 fuzz/fuzz_targets/*.rs
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --features app --target wasm32-unknown-unknown -- -D warnings
	npx oxlint --deny-warnings
	npx tsc

test-browsers: build
	@scripts/setup.sh browsers
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' node --test --test-concurrency=1 tests/webdriver/*.test.js

test-open-edx: build test-tools
	@scripts/setup.sh open_edx
	npx playwright test --config tests/open-edx

bench: build test-tools
	cargo bench --locked --bench engine
	node benches/browser/index.js

pictures: build test-tools
	node scripts/pictures.js

FUZZ_SECONDS ?= 600
FUZZ_TARGETS ?= board moves settings octal stored task codes backup

# No sanitizer: it needs nightly Rust, and the crate has no unsafe code for it to watch.
fuzz: build-tools
	@scripts/setup.sh fuzz
	for target in $(FUZZ_TARGETS); do \
		cargo fuzz run --sanitizer none $$target -- -dict=fuzz/words.dict -max_total_time=$(FUZZ_SECONDS) -timeout=20 || exit; \
	done

build-tools:
	@scripts/setup.sh build

test-tools: build-tools
	@scripts/setup.sh test
