# make release writes a self-contained command for each platform into build/release, with the licences and checksums.
# make build/release/monocfg-linux-x64 builds just that one.

# Platforms have Node's names. These are the targets that zig knows them by.
PLATFORMS := linux-x64 linux-arm64 darwin-x64 darwin-arm64
TARGET_linux-x64 := x86_64-linux-musl
TARGET_linux-arm64 := aarch64-linux-musl
TARGET_darwin-x64 := x86_64-macos.11.0
TARGET_darwin-arm64 := aarch64-macos.11.0
HOST_PLATFORM = $(shell tools/platform)

RELEASE := build/release
RELEASE_PROGRAMS := $(PLATFORMS:%=$(RELEASE)/monocfg-%)
ZIG_LIBRARY = $(shell $(ZIG) env | sed -n 's/.*lib_dir[" :=]*\([^"]*\)".*/\1/p')

.PHONY: release test-release

release: $(RELEASE_PROGRAMS) $(RELEASE)/LICENSES.txt
	cd $(RELEASE) && shasum -a 256 $(^F) > SHA256SUMS
	@echo $(RELEASE)

$(RELEASE_PROGRAMS): $(RELEASE)/monocfg-%: cross-tools
	+$(call cross_make,$(TARGET_$*)) build/cross/$(TARGET_$*)/monocfg
	@mkdir -p $(@D)
	$(INSTALL) -m 755 build/cross/$(TARGET_$*)/monocfg $@

$(RELEASE)/LICENSES.txt: cross-tools
	@mkdir -p $(@D)
	licence() { printf '==== %s ====\n\n' "$$1" && cat "$$2" && echo; } && { \
		licence monocfg LICENSE && \
		licence 'The model catalog' NOTICE && \
		licence json-c $(LIBRARY_SOURCES)/json-c/COPYING && \
		licence libyaml $(LIBRARY_SOURCES)/libyaml/License && \
		licence 'mimalloc (Linux)' $(LIBRARY_SOURCES)/mimalloc/LICENSE && \
		licence 'musl (Linux)' '$(ZIG_LIBRARY)/libc/musl/COPYRIGHT'; } > $@

test-release: release
	tests/release $(RELEASE)
