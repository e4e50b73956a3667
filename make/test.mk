# Each tests/test_*.c is a cmocka program. It may call anything in src/, and run the program just built.

TEST_PROGRAMS := $(patsubst tests/%.c,$(BUILD)/tests/%,$(wildcard tests/test_*.c))
# One test needs the option --wrap, which Apple's linker lacks, and json-c in a shared library, out of that option's reach.
ifneq ($(CROSS)$(filter Darwin,$(SYSTEM)),)
TEST_PROGRAMS := $(filter-out %/test_memory,$(TEST_PROGRAMS))
endif
TEST_SUPPORT := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/support/*.c))
TEST_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard tests/test_*.c)) $(TEST_SUPPORT)
CMOCKA_CFLAGS ?= $(shell $(PKG_CONFIG) --cflags cmocka)
CMOCKA_LIBS ?= $(shell $(PKG_CONFIG) --libs cmocka)
TEST_FLAGS := -Itests -DSOURCE_FOLDER='"$(CURDIR)"' -DBUILD_FOLDER='"$(abspath $(BUILD))"'
TESTED_OBJECTS := $(filter-out %/cli/main.o,$(PROGRAM_OBJECTS)) $(LIBRARY_OBJECTS)
# What the test programs are run under, such as valgrind or an emulator.
TEST_RUNNER ?=

.PHONY: test test-dependencies test-inputs test-objects sanitize test-valgrind coverage
.SECONDARY:

test-dependencies:
	@$(CHECK_PACKAGES) test

$(TEST_OBJECTS): OBJECT_FLAGS = $(TEST_FLAGS) $(CMOCKA_CFLAGS)
$(TEST_OBJECTS): | test-dependencies

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(TEST_SUPPORT) $(TESTED_OBJECTS)
	@mkdir -p $(@D)
	$(LINK) -pthread $^ $(TEST_LDFLAGS) $(DEPENDENCY_LIBS) $(CMOCKA_LIBS) -o $@

test-objects: $(TEST_OBJECTS)

# Other makefiles add here what the tests run.
test-inputs: all

test: test-inputs $(TEST_PROGRAMS)
	@TEST_RUNNER='$(TEST_RUNNER)' tests/run $(TEST_PROGRAMS)

sanitize:
	$(MAKE) VARIANT=asan test
	$(MAKE) VARIANT=tsan test

test-valgrind:
	$(MAKE) test TEST_RUNNER='valgrind --quiet --leak-check=full --error-exitcode=1 --child-silent-after-fork=yes'

coverage:
	[ ! -d build/coverage ] || find build/coverage -name '*.gcda' -delete
	$(MAKE) VARIANT=coverage test
	python3 tools/line-coverage.py build/coverage 90

-include $(wildcard $(BUILD)/obj/tests/*.d $(BUILD)/obj/tests/*/*.d)
