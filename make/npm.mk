# make npm writes the npm package, with the command and the addon for every platform.
# make npm-library compiles them for this machine alone, with its own libraries. An install from git does that.

NODE ?= node
NODE_INCLUDE ?= $(shell $(NODE) -p 'path.resolve(process.execPath, "../../include/node")')
ADDON_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(wildcard node/*.c))
# Node's macro for a module's entry point defines a function with no prototype.
ADDON_FLAGS = -DNAPI_VERSION=8 -Wno-missing-prototypes -isystem '$(NODE_INCLUDE)'
# Node on Linux is linked with glibc, from 2.28 on.
addon_target = $(subst musl,gnu.2.28,$(TARGET_$(1)))
NPM_FOLDER := build/npm
NPM_PLATFORMS := $(addprefix npm-platform/,$(PLATFORMS))
NPM_TARBALL := build/monocfg-$(VERSION).tgz

.PHONY: npm npm-library node-headers npm-folder $(NPM_PLATFORMS)

node-headers:
	@[ -f '$(NODE_INCLUDE)/node_api.h' ] || { \
		echo "The addon needs Node and its node_api.h (Debian: libnode-dev). Set NODE_INCLUDE to that file's folder." >&2; exit 1; }

$(ADDON_OBJECTS): OBJECT_FLAGS = $(ADDON_FLAGS)
$(ADDON_OBJECTS): | node-headers

# Node supplies the napi_ functions when it loads the addon.
$(BUILD)/monocfg.node: $(ADDON_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -shared $(if $(filter Darwin,$(SYSTEM)),-undefined dynamic_lookup) $^ $(DEPENDENCY_LIBS) -o $@

npm-library: $(BUILD)/monocfg $(BUILD)/monocfg.node
	mkdir -p build/native/$(HOST_PLATFORM)
	$(INSTALL) -m 755 $^ build/native/$(HOST_PLATFORM)

# An install from the tarball has nothing to compile, so its package.json has no scripts.
npm-folder:
	@$(CHECK_PACKAGES) npm
	rm -rf $(NPM_FOLDER)
	mkdir -p $(NPM_FOLDER)/tools
	cp -R node docs examples README.md CHANGELOG.md LICENSE NOTICE $(NPM_FOLDER)
	cp tools/platform $(NPM_FOLDER)/tools
	$(NODE) -p 'JSON.stringify({ ...require("./package.json"), scripts: undefined }, null, 2)' > $(NPM_FOLDER)/package.json

$(NPM_PLATFORMS): npm-platform/%: build/release/monocfg-% npm-folder
	+$(call cross_make,$(call addon_target,$*)) build/cross/$(call addon_target,$*)/monocfg.node
	mkdir -p $(NPM_FOLDER)/build/native/$*
	cp $< $(NPM_FOLDER)/build/native/$*/monocfg
	cp build/cross/$(call addon_target,$*)/monocfg.node $(NPM_FOLDER)/build/native/$*

npm: build/release/LICENSES.txt $(NPM_PLATFORMS)
	cp $< $(NPM_FOLDER)/build/native
	rm -f $(NPM_TARBALL)
	cd $(NPM_FOLDER) && npm pack --silent --pack-destination .. >/dev/null
	@[ -f $(NPM_TARBALL) ] || { echo "The version in package.json must be $(VERSION)." >&2; exit 1; }
	@echo $(NPM_TARBALL)

# ---- Tests. They run on Node 20, the oldest that we support, and on Node 24, which Pi and the linters need. ----

NODE_20 ?= $(CACHE)/nodejs-20/bin/node
NODE_24 ?= $(CACHE)/nodejs-24/bin/node
NODE_TESTS := $(wildcard tests/node/*.test.mjs)

.PHONY: test-node test-npm

$(CACHE)/nodejs-%/bin/node:
	tools/fetch program $(CACHE)/nodejs-$* nodejs=$*

# The link lets every script in the repository find these packages.
node_modules: tools/node/package-lock.json | $(NODE_24)
	cd tools/node && PATH='$(abspath $(dir $(NODE_24)))':"$$PATH" npm ci --silent --ignore-scripts --no-audit --no-fund
	rm -f $@
	ln -s tools/node/node_modules $@

test-node: npm-library node_modules $(NODE_20) $(NODE_24)
	$(NODE_20) --test --test-reporter=dot $(filter-out %/host.test.mjs,$(NODE_TESTS))
	$(NODE_24) --test --test-reporter=dot $(NODE_TESTS)

test-npm: npm
	tests/node/install $(NPM_TARBALL)

-include $(ADDON_OBJECTS:.o=.d)
