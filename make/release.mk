# make release writes a self-contained command for each platform into build/release, with the licences and checksums.
# make build/release/monocfg-linux-x64 builds just that one.

RELEASE_PROGRAMS := $(PLATFORMS:%=build/release/monocfg-%)
ZIG_LIBRARY = $(shell $(ZIG) env | sed -n 's/.*lib_dir[" :=]*\([^"]*\)".*/\1/p')

.PHONY: release test-release

release: $(RELEASE_PROGRAMS) build/release/LICENSES.txt
	cd build/release && shasum -a 256 $(^F) > SHA256SUMS
	@echo build/release

$(RELEASE_PROGRAMS): build/release/monocfg-%: cross-tools
	+$(call cross_make,$(TARGET_$*)) build/cross/$(TARGET_$*)/monocfg
	@mkdir -p $(@D)
	$(INSTALL) -m 755 build/cross/$(TARGET_$*)/monocfg $@

build/release/LICENSES.txt: cross-tools
	@mkdir -p $(@D)
	licence() { printf '==== %s ====\n\n' "$$1" && cat "$$2" && echo; } && { \
		licence monocfg LICENSE && \
		licence 'Data in monocfg' NOTICE && \
		licence json-c $(LIBRARY_SOURCES)/json-c/COPYING && \
		licence libyaml $(LIBRARY_SOURCES)/libyaml/License && \
		licence 'mimalloc (Linux)' $(LIBRARY_SOURCES)/mimalloc/LICENSE && \
		licence 'musl (Linux)' '$(ZIG_LIBRARY)/libc/musl/COPYRIGHT'; } > $@

test-release: release
	tests/release build/release
