# make generate rewrites the files that come from the tables: the reference pages, and all of share/.
# They are committed, so that installing needs no generator; tests/test_generated.c fails when one is stale.

GENERATOR := $(BUILD)/tools/generate
GENERATOR_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tools/generate/*.c))

.PHONY: generate

$(GENERATOR): $(GENERATOR_OBJECTS) $(filter-out %/cli/main.o,$(PROGRAM_OBJECTS)) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -pthread $^ $(DEPENDENCY_LIBS) -o $@

generate: $(GENERATOR)
	$(GENERATOR)

test-inputs: $(GENERATOR)

-include $(GENERATOR_OBJECTS:.o=.d)
