/* The findings about one use of a model. */
#pragma once

#include "config/config.h"

/* Reports a model that cannot be called, and sets use->uncertain. If mono-agent would refuse to start over
 * it, the finding is returned: it is a load error only for a route's provider, and the caller raises it. */
finding *report_unusable_model(monocfg *config, model_use *use);
/* For doctor and lint: notes a model that an upgrade would take away. */
void report_retired_model(monocfg *config, const model_use *use);
/* Reports an effort that the model does not have. */
void report_unfit_effort(monocfg *config, const model_use *use);
/* The same for the primary's effort, which a subagent on another model is handed as it is. */
void report_inherited_effort(monocfg *config, const model_use *use, monocfg_effort effort);
