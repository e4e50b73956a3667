#include "ops/excludes.h"

#include "base/glob.h"
#include "base/map.h"
#include "base/path.h"

#include <stdint.h>

/* Each pattern is filed under some plain text with which one of its components starts or ends. A path then
 * looks up the starts and ends of its own components. */
typedef enum { AT_START, AT_END, SIDE_COUNT } side;

enum { LONGEST_ANCHOR = 63 };

typedef struct filed_pattern {
    str glob;
    const struct filed_pattern *next; /* under the same text */
    size_t count;                     /* from here to the end of that chain */
} filed_pattern;

struct exclude_set {
    const char *folder;
    map by_text[SIDE_COUNT];
    uint64_t lengths[SIDE_COUNT]; /* a bit for each length of text in that map */
};

static str edge_of(str name, side which, size_t length) {
    return which == AT_START ? str_slice(name, 0, length) : str_after(name, name.length - length);
}

static str plain_edge(str component, side which) {
    size_t length = 0;
    while (length < component.length && length < LONGEST_ANCHOR &&
           !strchr("*?", component.data[which == AT_START ? length : component.length - 1 - length]))
        length++;
    return edge_of(component, which, length);
}

/* Chooses the text that the fewest patterns share. Without any, the empty text serves, and every name has it.
 */
static void file_pattern(arena *memory, exclude_set *set, str glob) {
    str best = STR("");
    side best_side = AT_START;
    size_t fewest = SIZE_MAX;
    for (str rest = glob, component; path_next(&rest, &component);) {
        for (side which = AT_START; which < SIDE_COUNT; which++) {
            const str text = plain_edge(component, which);
            const filed_pattern *others = map_get(&set->by_text[which], text);
            const size_t count = others ? others->count : 0;
            if (text.length && (count < fewest || (count == fewest && text.length > best.length))) {
                best = text;
                best_side = which;
                fewest = count;
            }
        }
    }
    filed_pattern *filed = ARENA_NEW(memory, filed_pattern, 1);
    const filed_pattern *others = map_get(&set->by_text[best_side], best);
    *filed = (filed_pattern){glob, others, others ? others->count + 1 : 1};
    map_set(memory, &set->by_text[best_side], best, filed);
    set->lengths[best_side] |= UINT64_C(1) << best.length;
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
        file_pattern(memory, set, str_from(arena_format(memory, "%s/**", glob)));
    }
    return set;
}

static bool component_leads_to_match(const exclude_set *set, str component, side which, str path) {
    for (size_t length = 0; length <= component.length && length <= LONGEST_ANCHOR; length++) {
        if (!(set->lengths[which] >> length & 1))
            continue;
        for (const filed_pattern *each = map_get(&set->by_text[which], edge_of(component, which, length));
             each; each = each->next)
            if (glob_match(each->glob, path))
                return true;
    }
    return false;
}

bool exclude_set_covers(arena *memory, const exclude_set *set, const char *path) {
    if (!set)
        return false;
    const str relative = str_from(path_relative(memory, set->folder, path));
    for (str rest = relative, component; path_next(&rest, &component);)
        if (component_leads_to_match(set, component, AT_START, relative) ||
            component_leads_to_match(set, component, AT_END, relative))
            return true;
    return false;
}
