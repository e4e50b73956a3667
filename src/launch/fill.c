/* The backstop at spawn: adds to stored arguments what they lack. */
#include "launch/arrange.h"
#include "launch/names.h"
#include "launch/steps.h"

static const char *stored_mode(chooser *choice) {
    const char *stored = choice->request->picked.permission_mode;
    const char *mode = mode_normal(stored);
    if (text_is(mode, "bypass"))
        return choice_drop(choice, "stored", AXIS_MODE, stored, "a fill never turns the checks off");
    if (mode && !vendor_spelling(choice->cli, mode))
        return choice_drop(choice, "stored", AXIS_MODE, stored, "it is not a mode");
    return mode;
}

static const char *stored_model(chooser *choice) {
    const char *model = choice_picked_model(choice, "stored", model_leads_to_claude);
    return model ? model : choice_default_model(choice);
}

static const char *stored_effort(chooser *choice, const char *model) {
    const char *effort = choice_effort(choice, "stored", choice->request->picked.effort);
    return choice_fit_effort(choice, model, effort ? effort : choice_default_effort(choice));
}

launch_draft launch_fill(chooser *choice) {
    const part_list given = parts_read(choice->memory, choice->cli, choice->request->arguments);
    if (given.count == 0 || !choice_check_values(choice, &given))
        return (launch_draft){0};
    const monocfg_runtime present = parts_runtime(&given);
    monocfg_runtime added = {0};
    if (!present.permission_mode)
        added.permission_mode = stored_mode(choice);
    if (!present.model)
        added.model = stored_model(choice);
    if (!present.effort)
        added.effort = stored_effort(choice, present.model ? present.model : added.model);
    choice_check_environment(choice, present.effort ? present.effort : added.effort);
    const part_list ours = choice_flags(choice, added, 0);
    return (launch_draft){.parts = arrange_addition(choice->memory, choice->cli, &given, &ours)};
}
