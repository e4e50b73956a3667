/* What launch and drift read alike. */
#pragma once

#include "cli/invocation.h"

/* The operands after the provider, ending in NULL. Any before `--` is bad usage. */
const char *const *vendor_arguments(invocation *call);
/* The record in --remembered or --requested; empty if it was not given. */
monocfg_runtime record_option(invocation *call, option_id id, string_list *notes);
