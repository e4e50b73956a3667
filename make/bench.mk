# make bench [SECTIONS="scan library lint batch large others"] times monocfg beside its peers.

SECTIONS ?= scan library lint batch large others
VALIDATOR_VERSION ?= 16.11.0
PEERS := $(BUILD)/bench/peers
VALIDATOR := $(PEERS)/node_modules/@sourcemeta/jsonschema/build/github-releases/jsonschema-linux-$(subst aarch64,arm64,$(shell uname -m))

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

bench: all $(VALIDATOR) $(addprefix $(BUILD)/bench/,scan library measure parse_only)
	@printf '%-44s %12s %12s\n' work monocfg peer
	@$(if $(filter scan,$(SECTIONS)),$(BUILD)/bench/scan)
	@$(if $(filter-out scan,$(SECTIONS)),python3 -B bench/run.py $(BUILD) $(VALIDATOR) $(filter-out scan,$(SECTIONS)))
