SHELL := /usr/bin/env bash
PORT ?= 8080
export TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/dawsons-kayles
export PATH := $(TOOLS)/bin:$(TOOLS)/conda/bin:$(PATH):$(TOOLS)/python/bin

.PHONY: run build package test lint test-browsers build-tools test-tools

run: build
	node scripts/serve.js $(PORT)

build: build-tools
	trunk build --release --offline

package: build
	node scripts/package.js

test: lint package
	cargo test --locked
	npx playwright test

lint: test-tools
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --target wasm32-unknown-unknown -- -D warnings
	npx oxlint --deny-warnings
	npx tsc

test-browsers: build
	@scripts/setup.sh browsers
	xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' node --test --test-concurrency=1 tests/webdriver/*.test.js

build-tools:
	@scripts/setup.sh build

test-tools: build-tools
	@scripts/setup.sh test
