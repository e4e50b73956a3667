# The memory test counts our allocations, and makes each fail in turn.

MEMORY_WRAPPED := malloc calloc free newlocale json_tokener_new_ex

$(BUILD)/tests/test_memory: TEST_LDFLAGS += $(MEMORY_WRAPPED:%=-Wl,--wrap=%)
