# make install, uninstall and dist. DESTDIR is put before every path, for staging a package.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/monocfg
INSTALL ?= install

SHARED_LIBRARY := libmonocfg.so.$(VERSION)
# share/ is laid out as it is installed.
DATA_FILES := $(patsubst share/%,%,$(wildcard share/*/*/*))
# These keep their folders, so that the links between them hold.
DOC_FILES := README.md CHANGELOG.md LICENSE NOTICE include/monocfg.h $(wildcard docs/*.md examples/hosts/*.*)
PKG_CONFIG_FILE = $(DESTDIR)$(LIBDIR)/pkgconfig/monocfg.pc
DIST_NAME := monocfg-$(VERSION)
DIST_TARBALL := $(BUILD)/$(DIST_NAME).tar.gz

.PHONY: install uninstall dist test-install

# Not every shell expands the ~ in PREFIX=~/.local, and the pkg-config file needs a whole path.
REQUIRE_ABSOLUTE_PREFIX = $(if $(filter-out /%,$(firstword $(PREFIX))),$(error PREFIX must start with /, as in PREFIX="$$HOME/.local"))

install: all
	$(REQUIRE_ABSOLUTE_PREFIX)
	$(INSTALL) -D -m 755 $(BUILD)/monocfg '$(DESTDIR)$(BINDIR)/monocfg'
	$(INSTALL) -D -m 644 include/monocfg.h '$(DESTDIR)$(INCLUDEDIR)/monocfg.h'
	$(INSTALL) -D -m 644 $(BUILD)/libmonocfg.a '$(DESTDIR)$(LIBDIR)/libmonocfg.a'
	$(INSTALL) -m 755 $(BUILD)/$(SONAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_LIBRARY)'
	ln -sf $(SHARED_LIBRARY) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libmonocfg.so'
	$(INSTALL) -D -m 644 /dev/null '$(PKG_CONFIG_FILE)'
	printf '%s\n' 'prefix=$(PREFIX)' \
		'libdir=$(patsubst $(PREFIX)/%,$${prefix}/%,$(LIBDIR))' \
		'includedir=$(patsubst $(PREFIX)/%,$${prefix}/%,$(INCLUDEDIR))' '' \
		'Name: monocfg' \
		'Description: Loads a mono-agent config, resolves its turns and decides its tool calls' \
		'Version: $(VERSION)' \
		'Requires.private: $(DEPENDENCIES)' \
		'Cflags: "-I$${includedir}"' \
		'Libs: "-L$${libdir}" -lmonocfg' > '$(PKG_CONFIG_FILE)'
	set -e; for file in $(DATA_FILES); do $(INSTALL) -D -m 644 share/$$file '$(DESTDIR)$(DATADIR)'/$$file; done
	set -e; for file in $(DOC_FILES); do $(INSTALL) -D -m 644 $$file '$(DESTDIR)$(DOCDIR)'/$$file; done

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/monocfg' '$(DESTDIR)$(INCLUDEDIR)/monocfg.h' '$(PKG_CONFIG_FILE)' \
		$(foreach file,libmonocfg.a libmonocfg.so $(SONAME) $(SHARED_LIBRARY),'$(DESTDIR)$(LIBDIR)/$(file)') \
		$(foreach file,$(DATA_FILES),'$(DESTDIR)$(DATADIR)/$(file)') \
		$(foreach file,$(DOC_FILES),'$(DESTDIR)$(DOCDIR)/$(file)')
	[ ! -d '$(DESTDIR)$(DOCDIR)' ] || find '$(DESTDIR)$(DOCDIR)' -type d -empty -delete

# A checkout ships the files that git tracks, which keeps a stray .env out. Any other tree ships all but
# what builds and tools leave in it.
dist:
	@mkdir -p $(BUILD)
	if [ -e .git ] && command -v git >/dev/null; then git ls-files; else \
		find . \( -path ./build -o -samefile $(BUILD) -o -name .git -o -name .env -o -name node_modules \
			-o -name __pycache__ \) -prune -o ! -type d -printf '%P\n'; \
	fi > $(BUILD)/dist-files
	LC_ALL=C sort -o $(BUILD)/dist-files $(BUILD)/dist-files
	tar -czf $(DIST_TARBALL) --owner=0 --group=0 --numeric-owner --mode=go=rX \
		--transform='s|^|$(DIST_NAME)/|S' --files-from=$(BUILD)/dist-files
	@echo $(DIST_TARBALL)

test-install: dist
	CC='$(CC)' tests/packaging $(DIST_TARBALL)
