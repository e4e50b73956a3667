# make bench [SECTIONS="scan lint"] times monocfg beside its peers.

SECTIONS ?= scan node library lint hook batch large folders others
VALIDATOR_VERSION ?= 16.11.0
PEERS := $(BUILD)/bench/peers
VALIDATOR := $(PEERS)/node_modules/@sourcemeta/jsonschema/build/github-releases/jsonschema-linux-$(subst aarch64,arm64,$(shell uname -m))
# Whole processes are timed on the binary that users get.
TIMED_PROGRAM ?= build/release/monocfg-linux-$(if $(filter aarch64,$(shell uname -m)),arm64,x64)
PYTHON_SECTIONS := $(filter-out scan node,$(SECTIONS))

.PHONY: bench bench-dependencies

bench-dependencies:
	@$(CHECK_PACKAGES) bench

$(VALIDATOR): | bench-dependencies
	@echo "Installing @sourcemeta/jsonschema $(VALIDATOR_VERSION) into $(PEERS)"
	npm install --silent --ignore-scripts --no-save --prefix $(PEERS) @sourcemeta/jsonschema@$(VALIDATOR_VERSION)

$(BUILD)/bench/scan: BENCH_LIBS := -lhs
$(BUILD)/bench/%: bench/%.c bench/timing.h $(BUILD)/libmonocfg.a | bench-dependencies
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< $(BUILD)/libmonocfg.a -Wl,--as-needed $(DEPENDENCY_LIBS) $(BENCH_LIBS) -o $@

bench: all $(TIMED_PROGRAM) $(VALIDATOR) $(addprefix $(BUILD)/bench/,scan library measure parse_only) \
		$(if $(filter node,$(SECTIONS)),npm-library)
	@printf '%-44s %12s %12s\n' work monocfg peer
	@$(if $(filter scan,$(SECTIONS)),$(BUILD)/bench/scan)
	@$(if $(filter node,$(SECTIONS)),node bench/node.mjs)
	@$(if $(PYTHON_SECTIONS),python3 -B bench/run.py $(BUILD) $(TIMED_PROGRAM) $(VALIDATOR) $(PYTHON_SECTIONS))
