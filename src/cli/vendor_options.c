/* Reads the provider's arguments and a record from the command line. */
#include "cli/vendor_options.h"

#include "findings/quote.h"
#include "launch/record.h"

const char *const *vendor_arguments(invocation *call) {
    if (!call->operands.items[0][0])
        die(call, "the provider is empty; name claude, codex or another program");
    if (call->operands_before_dashes > 1)
        die(call, "%s is one argument too many; put the provider's arguments after --",
            quote(&call->memory, str_from(call->operands.items[1])));
    return string_list_closed(&call->memory, call->operands).items + 1;
}

monocfg_runtime record_option(invocation *call, option_id id, string_list *notes) {
    const char *text = option_value(call, id), *name = OPTIONS[id].name;
    const node *object = text ? document_parse_message(&call->memory, str_from(text))->root : NULL;
    if (text && (!object || object->kind != NODE_OBJECT))
        die(call, "--%s must be a JSON object, such as {\"model\":\"opus\",\"effort\":\"high\"}", name);
    return record_read(&call->memory, object, name, notes);
}
