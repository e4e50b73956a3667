# make format rewrites the C files; make check-style is what CI holds them to.

C_FILES := $(shell find include src tests tools examples bench fuzz -name '*.[ch]' 2>/dev/null)
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))

.PHONY: format check-format check-style $(TIDY_TARGETS)

format:
	clang-format -i $(C_FILES)

check-format:
	clang-format --dry-run --Werror $(C_FILES)

$(TIDY_TARGETS): tidy/%: $(BUILD)/generated/catalog.inc
	@clang-tidy --quiet $* -- $(LANGUAGE) $(DEPENDENCY_CFLAGS) $(TEST_FLAGS) -fno-caret-diagnostics

check-style: check-format $(TIDY_TARGETS)
	tools/check-includes
