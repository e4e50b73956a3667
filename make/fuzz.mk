# make fuzz [FUZZERS="json yaml"] [FUZZ_SECONDS=600] runs each fuzzer in turn; with -j, side by side.
# What they learn, and any input that fails, stays in build/fuzz.

FUZZERS ?= $(patsubst fuzz/fuzz_%.c,%,$(wildcard fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600
FUZZ_RUNS := $(addprefix run-fuzzer-,$(FUZZERS))

.PHONY: fuzz $(FUZZ_RUNS)

fuzz:
	@./bootstrap check fuzz
	$(MAKE) VARIANT=fuzz CC=clang $(FUZZ_RUNS)

$(BUILD)/fuzzers/%: $(BUILD)/obj/fuzz/fuzz_%.o $(BUILD)/obj/fuzz/harness.o \
		$(filter-out %/cli/main.o,$(PROGRAM_OBJECTS)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -fsanitize=fuzzer $^ $(DEPENDENCY_LIBS) -o $@

$(FUZZ_RUNS): run-fuzzer-%: $(BUILD)/fuzzers/%
	@mkdir -p $(BUILD)/corpus/$*
	@$< -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=20 -artifact_prefix=$(BUILD)/$*- \
		$(BUILD)/corpus/$* fuzz/corpus/$* > $<.log 2>&1 || { tail -n 60 $<.log; exit 1; }
	@echo "$*: $$(tail -n 1 $<.log)"

-include $(wildcard $(BUILD)/obj/fuzz/*.d)
