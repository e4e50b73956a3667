# make [all | test | sanitize | check-style | bench | fuzz | install | ...]; docs/contributing.md lists them.
# VARIANT picks a build with a folder of its own: release (the default), debug, asan, tsan, fuzz or coverage.
# Everything here works in make 3.81, which macOS ships.

VERSION := $(shell sed -n 's/^.define MONOCFG_VERSION "\(.*\)"/\1/p' include/monocfg.h)

VARIANT ?= release
BUILD ?= $(if $(filter release,$(VARIANT)),build,build/$(VARIANT))
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
# Compiles the catalog's generator, which runs during the build; set it when cross-compiling.
BUILD_CC := $(CC)
# Where the tools and sources that we fetch are kept. make cannot name a file whose path has a space.
USER_CACHE := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/monocfg
CACHE ?= $(if $(word 2,$(USER_CACHE)),build/cache,$(USER_CACHE))

# The system that we build for: Darwin is macOS, and any other is taken to link as Linux does.
SYSTEM := $(shell uname -s)
ifeq ($(SYSTEM),Darwin)
SHARED_NAME := libmonocfg.dylib
SONAME := libmonocfg.0.dylib
SHARED_FLAGS = -dynamiclib -install_name @rpath/$(SONAME) -current_version $(VERSION) -headerpad_max_install_names
# Apple's linker has done it already.
LOCALIZE_HIDDEN := :
else
SHARED_NAME := libmonocfg.so
SONAME := libmonocfg.so.0
SHARED_FLAGS = -shared -Wl,-soname,$(SONAME)
LOCALIZE_HIDDEN = $(OBJCOPY) --localize-hidden
endif

CFLAGS_release := -O2 -g
CFLAGS_debug := -O0 -g
CFLAGS_asan := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -DARENA_UNPOOLED=1
CFLAGS_tsan := -O1 -g -fsanitize=thread
CFLAGS_fuzz := $(CFLAGS_asan) -fsanitize=fuzzer-no-link
CFLAGS_coverage := -O0 -g --coverage -fprofile-update=atomic
CFLAGS ?= $(CFLAGS_$(VARIANT))

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wvla -Wcast-qual -Wformat=2 -Wstrict-prototypes \
	-Wmissing-prototypes -Wno-format-nonliteral $(if $(WERROR),-Werror)
LANGUAGE := -std=c11 -D_GNU_SOURCE -Iinclude -Isrc -I$(BUILD)/generated
DEPENDENCIES := json-c yaml-0.1
DEPENDENCY_CFLAGS := $(shell $(PKG_CONFIG) --cflags $(DEPENDENCIES) 2>/dev/null)
DEPENDENCY_LIBS := $(shell $(PKG_CONFIG) --libs $(DEPENDENCIES) 2>/dev/null)
COMPILE = $(CC) $(LANGUAGE) $(DEPENDENCY_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

SOURCES := $(sort $(wildcard src/*/*.c src/*/*/*.c))
PROGRAM_SOURCES := $(filter src/cli/%,$(SOURCES))
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out $(PROGRAM_SOURCES),$(SOURCES)))
PROGRAM_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(PROGRAM_SOURCES))

.PHONY: all clean dependencies
.DELETE_ON_ERROR:

all: $(BUILD)/monocfg $(BUILD)/libmonocfg.a $(BUILD)/$(SHARED_NAME)

# Names the packages that are missing for a need, such as `build` or `test`.
CHECK_PACKAGES = CC='$(CC)' PKG_CONFIG='$(PKG_CONFIG)' ./bootstrap check

dependencies:
	@$(CHECK_PACKAGES) build

$(BUILD)/obj/%.o: %.c | dependencies
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -fvisibility=hidden $(OBJECT_FLAGS) -c $< -o $@

$(BUILD)/obj/src/effort/catalog.o: $(BUILD)/generated/catalog.inc

$(BUILD)/generated/catalog.inc: data/models.tsv $(BUILD)/generated/compile_catalog
	$(BUILD)/generated/compile_catalog < $< > $@

$(BUILD)/generated/compile_catalog: tools/compile_catalog.c src/effort/levels.c \
		$(addprefix src/base/,arena.c buffer.c nearest.c str.c utf8.c) \
		src/effort/catalog_layout.h src/effort/levels.h src/base/hash.h | dependencies
	@mkdir -p $(@D)
	$(BUILD_CC) $(LANGUAGE) $(WARNINGS) $(filter %.c,$^) -o $@

# One object in which only the public names stay global, so that ours cannot clash with a host's.
$(BUILD)/libmonocfg.a: $(LIBRARY_OBJECTS)
	$(CC) -r -nostdlib $^ -o $(BUILD)/obj/monocfg.o
	$(LOCALIZE_HIDDEN) $(BUILD)/obj/monocfg.o
	rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/monocfg.o

$(BUILD)/$(SONAME): $(LIBRARY_OBJECTS)
	$(LINK) $(SHARED_FLAGS) $^ $(DEPENDENCY_LIBS) -o $@

$(BUILD)/$(SHARED_NAME): $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/monocfg: $(PROGRAM_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -pthread $(PROGRAM_LDFLAGS) $^ $(DEPENDENCY_LIBS) -o $@

clean:
	rm -rf build

include $(sort $(wildcard make/*.mk))
-include $(LIBRARY_OBJECTS:.o=.d) $(PROGRAM_OBJECTS:.o=.d)
