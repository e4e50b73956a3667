/* Every rule, as RULE(ID, members of a `rule`). Whoever includes this defines that macro. */

#include "findings/rules/config.inc"
#include "findings/rules/models.inc"
#include "findings/rules/permission.inc"
#include "findings/rules/secrets.inc"
#include "findings/rules/agent.inc"
#include "findings/rules/jobs.inc"
#include "findings/rules/lint.inc"
