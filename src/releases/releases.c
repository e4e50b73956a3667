#include "releases/releases.h"

const release RELEASES[RELEASE_COUNT] = {
    [RELEASE_0_22] = {"0.22", "0.85.1", .keywords = true, .permission_mode = true, .core_variables = true,
                      .retries_after_tool = true},
    [RELEASE_0_23] = {"0.23", "0.87.0", .core_variables = true, .retries_after_tool = true},
    [RELEASE_0_24] = {"0.24", "0.87.1", .retries_after_tool = true},
    [RELEASE_0_25] = {"0.25", "0.99.1", .retries_after_tool = true},
    [RELEASE_0_26] = {"0.26", .pi = "1.2.0"},
    [RELEASE_0_27] = {"0.27", .pi = "1.5.2"},
};
