/* Reads --release and the settings, as a load would. */
#include "cli/catalog_options.h"

#include "findings/quote.h"

model_registry registry_from_options(invocation *call) {
    load_request request = request_from_options(call, NULL);
    const settings *chosen = share_settings(call, &request);
    const str given = str_from(request.options.release);
    if (!given.data)
        return registry_for(chosen->has_release ? chosen->release : RELEASE_DEFAULT, chosen->pi,
                            &chosen->models);
    release_id id;
    if (release_parse(given, &id) != VERSION_KNOWN)
        die(call, "--release is %s, but it must be %s", quote(&call->memory, given),
            release_choices(&call->memory));
    return registry_for(id, NULL, &chosen->models);
}
