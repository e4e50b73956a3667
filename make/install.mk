# make install, uninstall and dist. DESTDIR is put before every path, for staging a package.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
DOCDIR ?= $(DATADIR)/doc/monocfg
INSTALL ?= install

ifeq ($(SYSTEM),Darwin)
SHARED_LIBRARY := libmonocfg.$(VERSION).dylib
# On macOS, a program finds a library by the path that the library holds for itself.
RECORD_PATH = install_name_tool -id '$(LIBDIR)/$(SONAME)'
else
SHARED_LIBRARY := libmonocfg.so.$(VERSION)
RECORD_PATH := :
endif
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
	umask 022 && mkdir -p '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(INCLUDEDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig' \
		$(foreach folder,$(sort $(dir $(DATA_FILES))),'$(DESTDIR)$(DATADIR)/$(folder)') \
		$(foreach folder,$(sort $(dir $(DOC_FILES))),'$(DESTDIR)$(DOCDIR)/$(folder)')
	$(INSTALL) -m 755 $(BUILD)/monocfg '$(DESTDIR)$(BINDIR)/monocfg'
	$(INSTALL) -m 644 include/monocfg.h '$(DESTDIR)$(INCLUDEDIR)/monocfg.h'
	$(INSTALL) -m 644 $(BUILD)/libmonocfg.a '$(DESTDIR)$(LIBDIR)/libmonocfg.a'
	$(INSTALL) -m 755 $(BUILD)/$(SONAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_LIBRARY)'
	$(RECORD_PATH) '$(DESTDIR)$(LIBDIR)/$(SHARED_LIBRARY)'
	ln -sf $(SHARED_LIBRARY) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/$(SHARED_NAME)'
	printf '%s\n' 'prefix=$(PREFIX)' \
		'libdir=$(patsubst $(PREFIX)/%,$${prefix}/%,$(LIBDIR))' \
		'includedir=$(patsubst $(PREFIX)/%,$${prefix}/%,$(INCLUDEDIR))' '' \
		'Name: monocfg' \
		'Description: Loads a mono-agent config, resolves its turns and decides its tool calls' \
		'Version: $(VERSION)' \
		'Requires.private: $(DEPENDENCIES)' \
		'Cflags: "-I$${includedir}"' \
		'Libs: "-L$${libdir}" -lmonocfg' > '$(PKG_CONFIG_FILE)'
	chmod 644 '$(PKG_CONFIG_FILE)'
	set -e; for file in $(DATA_FILES); do $(INSTALL) -m 644 share/$$file '$(DESTDIR)$(DATADIR)'/$$file; done
	set -e; for file in $(DOC_FILES); do $(INSTALL) -m 644 $$file '$(DESTDIR)$(DOCDIR)'/$$file; done

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/monocfg' '$(DESTDIR)$(INCLUDEDIR)/monocfg.h' '$(PKG_CONFIG_FILE)' \
		$(foreach file,libmonocfg.a $(SHARED_NAME) $(SONAME) $(SHARED_LIBRARY),'$(DESTDIR)$(LIBDIR)/$(file)') \
		$(foreach file,$(DATA_FILES),'$(DESTDIR)$(DATADIR)/$(file)') \
		$(foreach file,$(DOC_FILES),'$(DESTDIR)$(DOCDIR)/$(file)')
	[ ! -d '$(DESTDIR)$(DOCDIR)' ] || find '$(DESTDIR)$(DOCDIR)' -depth -type d -exec rmdir {} + 2>/dev/null || :

# A checkout ships the files that git tracks, which keeps a stray .env out. Any other tree ships all but
# what builds and tools leave in it.
dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(DIST_NAME)
	if [ -e .git ] && command -v git >/dev/null; then git ls-files; else \
		find . \( -path ./build -o -path './$(patsubst $(CURDIR)/%,%,$(abspath $(BUILD)))' -o -name .git -o -name .env \
			-o -name node_modules -o -name __pycache__ \) -prune -o ! -type d -print | sed 's|^\./||'; \
	fi | LC_ALL=C sort > $(BUILD)/dist/files
	tar -cf $(BUILD)/dist/copy.tar -T $(BUILD)/dist/files
	cd $(BUILD)/dist && tar -xf copy.tar -C $(DIST_NAME) && chmod -R go=rX $(DIST_NAME) && \
		sed 's|^|$(DIST_NAME)/|' files | tar -czf ../$(DIST_NAME).tar.gz --numeric-owner -T -
	rm -rf $(BUILD)/dist
	@echo $(DIST_TARBALL)

test-install: dist
	CC='$(CC)' tests/packaging $(DIST_TARBALL)
