/* Reads --release and the settings, as a load would. */
#include "cli/catalog_options.h"

#include "findings/quote.h"

model_registry registry_from_options(invocation *call, const char *folder, bool *stated) {
    const load_request request = request_from_options(call, NULL);
    settings_search search = {.memory = &call->memory, .options = &request.options};
    const settings *chosen = require_settings(call, settings_for_folder(&search, folder));
    const str given = str_from(request.options.release);
    release_id id = chosen->has_release ? chosen->release : RELEASE_DEFAULT;
    if (given.data && release_parse(given, &id) != VERSION_KNOWN)
        die(call, "--release is %s, but it must be %s", quote(&call->memory, given),
            release_choices(&call->memory));
    if (stated)
        *stated = given.data || chosen->has_release;
    return registry_for(id, given.data ? NULL : chosen->pi, &chosen->models);
}
