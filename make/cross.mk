# make CROSS=x86_64-linux-musl BUILD=... builds for another platform with `zig cc`, and compiles the libraries
# that we need for it from Debian's sources. The release, the npm package and the portability checks all do.

ZIG_VERSION := 0.15.2
FETCHED_ZIG := $(CACHE)/zig-$(ZIG_VERSION)/bin/zig
ZIG ?= $(FETCHED_ZIG)
LIBRARY_SOURCES ?= $(CACHE)/sources
SOURCE_FOLDERS := $(addprefix $(LIBRARY_SOURCES)/,json-c libyaml mimalloc cmocka)

# Platforms have Node's names. These are the targets that zig knows them by.
PLATFORMS := linux-x64 linux-arm64 darwin-x64 darwin-arm64
TARGET_linux-x64 := x86_64-linux-musl
TARGET_linux-arm64 := aarch64-linux-musl
TARGET_darwin-x64 := x86_64-macos.11.0
TARGET_darwin-arm64 := aarch64-macos.11.0
HOST_PLATFORM = $(shell tools/platform)

# $(call cross_make,TARGET) GOALS...
cross_make = $(MAKE) CROSS=$(1) BUILD=build/cross/$(1) SYSTEM=$(if $(findstring macos,$(1)),Darwin,Linux)

.PHONY: cross-tools

cross-tools: $(filter $(FETCHED_ZIG),$(ZIG)) $(SOURCE_FOLDERS)

$(FETCHED_ZIG):
	tools/fetch program $(CACHE)/zig-$(ZIG_VERSION) zig=$(ZIG_VERSION)

$(SOURCE_FOLDERS):
	tools/fetch source $@ $(@F)

ifndef CROSS

PORTABLE_CHECKS := $(addprefix check-portable/,$(PLATFORMS))

.PHONY: check-portable $(PORTABLE_CHECKS) test-musl

# The source and the tests compile without a warning for every platform.
check-portable: $(PORTABLE_CHECKS)

$(PORTABLE_CHECKS): check-portable/%: cross-tools
	+$(call cross_make,$(TARGET_$*)) WERROR=1 build/cross/$(TARGET_$*)/monocfg test-objects

# The variable tells a test that this machine's Python cannot load the library.
test-musl: cross-tools
	+TEST_FOREIGN_LIBC=1 $(call cross_make,$(TARGET_$(HOST_PLATFORM))) test

else

override CC := $(ZIG) cc -target $(CROSS)
override AR := $(ZIG) ar
override CFLAGS := -O2 -g0 -ffunction-sections -fdata-sections
override LDFLAGS := -s $(if $(filter Darwin,$(SYSTEM)),-dead_strip,-Xlinker --gc-sections)
CHECK_PACKAGES := :

VENDOR := $(BUILD)/vendor
JSON_C_FILES := arraylist debug json_object json_object_iterator json_tokener json_util linkhash printbuf \
	random_seed strerror_override
VENDOR_FILES := $(JSON_C_FILES:%=json-c/%) $(addprefix libyaml/src/,api parser reader scanner)

DEPENDENCY_CFLAGS := $(addprefix -isystem ,$(VENDOR)/json-c $(VENDOR) $(LIBRARY_SOURCES)/json-c $(LIBRARY_SOURCES) \
	$(LIBRARY_SOURCES)/libyaml/include)
DEPENDENCY_LIBS := $(VENDOR_FILES:%=$(VENDOR)/%.o)
# cmocka would define uintptr_t itself on musl, and wrongly.
CMOCKA_CFLAGS := -isystem $(LIBRARY_SOURCES)/cmocka/include -D_UINTPTR_T_DEFINED
CMOCKA_LIBS := $(VENDOR)/cmocka/src/cmocka.o

# musl starts in half the time that a static glibc takes, but its own malloc makes `lint` of a tree five times slower.
ifneq ($(findstring musl,$(CROSS)),)
PROGRAM_LDFLAGS := $(VENDOR)/mimalloc/src/static.o
$(PROGRAM_LDFLAGS): VENDOR_FLAGS := -DMI_MALLOC_OVERRIDE -I$(LIBRARY_SOURCES)/mimalloc/include
endif

dependencies: $(DEPENDENCY_LIBS) $(PROGRAM_LDFLAGS)
test-dependencies: $(CMOCKA_LIBS)

$(VENDOR)/json-c/json.h:
	@mkdir -p $(@D)
	echo '#define JSON_C_HAVE_INTTYPES_H 1' > $(@D)/json_config.h
	sed '/^@/d' $(LIBRARY_SOURCES)/json-c/json.h.cmakein > $@

$(VENDOR)/%.o: $(LIBRARY_SOURCES)/%.c make/vendor/config.h $(VENDOR)/json-c/json.h
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) -w -fPIC -fvisibility=hidden -D_GNU_SOURCE -DHAVE_CONFIG_H -DNDEBUG -Imake/vendor \
		$(DEPENDENCY_CFLAGS) $(CMOCKA_CFLAGS) $(VENDOR_FLAGS) -c $< -o $@

endif
