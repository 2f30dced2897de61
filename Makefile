# A thin layer over CMake. Each target installs what it needs first.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
WERROR ?= OFF
MAKEFLAGS += --no-print-directory

.PHONY: all run deb web test lint format clean

all:
	@scripts/setup build
	@cmake -S . -B build -DSANDTABLE_WERROR=$(WERROR) --log-level=WARNING >/dev/null
	@cmake --build build --parallel $(JOBS) --target sandtable library

run: all
	build/sandtable serve $(FLAGS)

web:
	@scripts/setup web
	@JOBS=$(JOBS) scripts/web

deb: all
	@scripts/setup deb
	cd build && cpack

test:
	@scripts/setup build deb web test
	@JOBS=$(JOBS) WERROR=$(WERROR) scripts/test

lint:
	@scripts/setup build web test lint
	@JOBS=$(JOBS) scripts/lint

format:
	@scripts/setup lint
	find examples include offline src tests tools -name '*.[ch]' | xargs clang-format -i
	npx prettier --log-level warn --write web offline/*.js tests/*/*.js tools/*.js eslint.config.js

clean:
	rm -rf build
