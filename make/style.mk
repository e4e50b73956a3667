# make format rewrites the C files. make check-style runs every linter and type checker; each is a target too.

CODE_FOLDERS := include src node tests tools examples bench fuzz make
FIND_CODE = find $(CODE_FOLDERS) -name node_modules -prune -o -type f
C_FILES := $(shell $(FIND_CODE) -name '*.[ch]' -print 2>/dev/null)
PYTHON_FILES = $(shell $(FIND_CODE) -name '*.py' -print)
SHELL_FILES = bootstrap .ci/run $(shell $(FIND_CODE) -exec awk 'FNR == 1 && /^.!.*sh$$/ { print FILENAME }' {} +)
TIDY_TARGETS := $(addprefix tidy/,$(filter %.c,$(C_FILES)))
STYLE_CHECKS := check-format check-includes check-shell check-python check-javascript check-tidy

.PHONY: format check-style $(STYLE_CHECKS) $(TIDY_TARGETS)

format:
	clang-format -i $(C_FILES)

check-style: $(STYLE_CHECKS)

check-format:
	clang-format --dry-run --Werror $(C_FILES)

check-includes:
	tools/check-includes

check-shell:
	shellcheck $(SHELL_FILES)

check-python:
	flake8 $(PYTHON_FILES)
	mypy --strict --cache-dir=build/mypy $(PYTHON_FILES)

# The second run of tsc covers our own declarations, which skipLibCheck leaves out of the first.
check-javascript: node_modules $(NODE_24)
	$(NODE_24) node_modules/.bin/eslint --config tools/node/eslint.config.mjs --max-warnings 0 .
	$(NODE_24) node_modules/.bin/tsc --project tools/node
	$(NODE_24) node_modules/.bin/tsc --noEmit --strict --types node --target es2022 --module nodenext node/index.d.ts

check-tidy: $(TIDY_TARGETS)

$(filter tidy/node/%,$(TIDY_TARGETS)): OBJECT_FLAGS = $(ADDON_FLAGS)
$(TIDY_TARGETS): tidy/%: $(BUILD)/generated/catalog.inc
	@clang-tidy --quiet $* -- $(LANGUAGE) $(DEPENDENCY_CFLAGS) $(TEST_FLAGS) $(OBJECT_FLAGS) -fno-caret-diagnostics
