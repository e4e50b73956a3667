# The launcher example sees only the public header and the library, as a host does.

test-inputs: $(BUILD)/examples/launcher

$(BUILD)/examples/launcher: examples/hosts/launcher.c include/monocfg.h $(BUILD)/libmonocfg.a
	@mkdir -p $(@D)
	$(LINK) -std=c11 -Iinclude $(WARNINGS) $< $(BUILD)/libmonocfg.a $(DEPENDENCY_LIBS) -o $@
