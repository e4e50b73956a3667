/* Each pattern is filed under a piece of plain text from it, its anchor. A path looks up the pieces of its
 * own names, and is matched only against the patterns that are filed there. */
#include "ops/excludes.h"

#include "base/glob.h"
#include "base/map.h"
#include "base/path.h"

#include <stdint.h>

enum { LONGEST_ANCHOR = 63 };

typedef struct filed_pattern {
    str glob;
    const struct filed_pattern *next; /* under the same anchor */
    size_t count;                     /* from here to the end of that chain */
} filed_pattern;

struct exclude_set {
    const char *folder;
    map by_anchor;
    uint64_t lengths;       /* a bit for the length of each anchor */
    uint64_t inner_lengths; /* the same for those that need not be at the start or end of a name */
};

/* Chooses the anchor that the fewest patterns share. Without any, the empty text serves, which every name
 * has. */
static void file_pattern(arena *memory, exclude_set *set, const char *glob) {
    str best = STR("");
    bool is_inner = false;
    size_t fewest = SIZE_MAX;
    for (const char *start = glob; *(start += strspn(start, "*?/"));) {
        const size_t length = strcspn(start, "*?/");
        const str anchor = {start, length < LONGEST_ANCHOR ? length : LONGEST_ANCHOR};
        const filed_pattern *others = map_get(&set->by_anchor, anchor);
        const size_t count = others ? others->count : 0;
        if (count < fewest || (count == fewest && anchor.length > best.length)) {
            best = anchor;
            is_inner = start > glob && start[-1] != '/' && start[anchor.length] != '/';
            fewest = count;
        }
        start += length;
    }
    filed_pattern *filed = ARENA_NEW(memory, filed_pattern, 1);
    const filed_pattern *others = map_get(&set->by_anchor, best);
    *filed = (filed_pattern){str_from(glob), others, others ? others->count + 1 : 1};
    map_set(memory, &set->by_anchor, best, filed);
    set->lengths |= UINT64_C(1) << best.length;
    set->inner_lengths |= (uint64_t)is_inner << best.length;
}

const exclude_set *exclude_set_new(arena *memory, const char *folder, string_list patterns) {
    exclude_set *set = ARENA_NEW(memory, exclude_set, 1);
    set->folder = folder;
    for (size_t i = 0; i < patterns.count; i++) {
        const char *written = patterns.items[i];
        /* Each becomes a pattern from the settings' folder, which also covers what lies below a match. */
        const char *glob = strchr(written, '/')
                               ? path_relative(memory, folder, path_absolute(memory, folder, written))
                               : arena_format(memory, "**/%s", written);
        file_pattern(memory, set, strcmp(glob, ".") == 0 ? "**" : arena_format(memory, "%s/**", glob));
    }
    return set;
}

static bool name_leads_to_match(const exclude_set *set, str name, str path) {
    for (size_t length = 0; length <= name.length && length <= LONGEST_ANCHOR; length++) {
        if (!(set->lengths >> length & 1))
            continue;
        const size_t last = length ? name.length - length : 0;
        const size_t step = last == 0 || (set->inner_lengths >> length & 1) ? 1 : last;
        for (size_t at = 0; at <= last; at += step)
            for (const filed_pattern *each = map_get(&set->by_anchor, str_slice(name, at, at + length)); each;
                 each = each->next)
                if (glob_match(each->glob, path))
                    return true;
    }
    return false;
}

bool exclude_set_covers(arena *memory, const exclude_set *set, const char *path) {
    if (!set)
        return false;
    const str relative = str_from(path_relative(memory, set->folder, path));
    for (str rest = relative, name; path_next(&rest, &name);)
        if (name_leads_to_match(set, name, relative))
            return true;
    return false;
}
