# The example hosts see the public header alone, and link as any other program would.

test-inputs: $(BUILD)/examples/host

$(BUILD)/examples/host: examples/hosts/host.c include/monocfg.h $(BUILD)/libmonocfg.a
	@mkdir -p $(@D)
	$(LINK) -std=c11 -Iinclude $(WARNINGS) $(CPPFLAGS) $< $(BUILD)/libmonocfg.a $(DEPENDENCY_LIBS) -o $@
