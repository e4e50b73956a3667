/* What the releases other than the one being checked make of a key or a value. */
#pragma once

#include "config/checker.h"

/* The first later release in which `parent` has a current key of that name. False if there is none. */
bool other_releases_add_key(const checker *check, const key *parent, str name, release_id *since);
/* Whether that release's row for the member takes its value as it is written, with no coercion. */
bool other_release_accepts(const checker *check, const value *member, release_id id);
/* For a value that is being rejected: a sentence, with a space before it, that names a release which accepts
 * it; or "". Such a value counts as a misfit. If that release is a later one, the draft loses its suggestion.
 */
const char *other_releases_hint(checker *check, const surroundings *within, finding *draft);
/* Reports a key, or a form of value, that only releases from `since` on have. `what` is "is a key". */
void other_releases_report_newer(checker *check, const value *member, release_id since, const char *what,
                                 const char *advice);
