/* Memory that is freed all at once.
 *
 * Allocation never returns NULL: when memory runs out, it unwinds to the innermost arena_run on the same
 * arena. So allocate only under arena_run, and hold anything else that needs releasing outside one. */
#pragma once

#include "base/str.h"

#include <setjmp.h>
#include <stdarg.h>

typedef struct arena_chunk arena_chunk;

/* Zero is an empty arena. */
typedef struct {
    arena_chunk *chunks; /* the newest first */
    char *next;          /* the unused part of the chunk that small allocations share */
    size_t room;         /* the length of that part */
    size_t next_chunk_size;
    jmp_buf *escape; /* the innermost arena_run */
} arena;

/* Calls work(context). False if memory ran out before it returned. */
bool arena_run(arena *memory, void (*work)(void *context), void *context);
_Noreturn void arena_fail(arena *memory);
void arena_free(arena *memory);
/* Makes all that `other` holds part of `memory`, and leaves `other` empty. */
void arena_adopt(arena *memory, arena *other);
/* As arena_free, but an arena that needed only its first chunk keeps that for the next use. */
void arena_reset(arena *memory);

void *arena_alloc_in_new_chunk(arena *memory, size_t size) __attribute__((returns_nonnull));

/* `size` is less than the room that is left. */
static inline void *arena_take(arena *memory, size_t size) {
    char *const start = memory->next;
    size = (size + sizeof(void *) - 1) / sizeof(void *) * sizeof(void *);
    memory->next += size;
    memory->room -= size;
    return start;
}

static inline void *arena_alloc(arena *memory, size_t size) {
    return size < memory->room ? arena_take(memory, size) : arena_alloc_in_new_chunk(memory, size);
}

static inline void *arena_zeroed(arena *memory, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        arena_fail(memory);
    return memset(arena_alloc(memory, total), 0, total);
}

/* The copy ends in a NUL that its length leaves out. */
str arena_copy(arena *memory, str text);
/* A copy of a string; NULL stays NULL. */
const char *arena_string(arena *memory, const char *text);
const char *arena_format(arena *memory, const char *format, ...) PRINTF_LIKE(2);
const char *arena_vformat(arena *memory, const char *format, va_list arguments);
/* Room for at least one more item, moving the items if need be. */
void *arena_grow(arena *memory, void *items, size_t count, size_t *capacity, size_t item_size);

#define ARENA_NEW(memory, type, count) ((type *)arena_zeroed(memory, count, sizeof(type)))

/* A growing array; zero is an empty one. A push may move the items. */
#define LIST(type)                                                                                           \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }
#define LIST_PUSH(memory, list, item)                                                                        \
    ((list)->items = arena_grow(memory, (list)->items, (list)->count, &(list)->capacity,                     \
                                sizeof(__typeof__((list)->items[0]))),                                       \
     (list)->items[(list)->count] = (item), (void)(list)->count++)

typedef LIST(const char *) string_list;

/* The same list, with a NULL after its items that the count leaves out. */
string_list string_list_closed(arena *memory, string_list list);
/* By byte. */
void string_list_sort(string_list *list);
