/* resolve --batch: a co-process that answers one JSON request a line. */
#pragma once

#include "cli/invocation.h"

exit_status batch_serve(invocation *call);
