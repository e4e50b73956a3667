#include "base/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

struct arena_chunk {
    arena_chunk *previous;
    char bytes[];
};

enum { FIRST_CHUNK = 16 * 1024, LARGEST_CHUNK = 4 * 1024 * 1024 };

/* Sanitizer builds give each allocation a chunk of its own, so that an overrun is seen. */
#ifndef ARENA_UNPOOLED
#define ARENA_UNPOOLED 0
#endif

bool arena_run(arena *memory, void (*work)(void *context), void *context) {
    jmp_buf *const outer = memory->escape;
    jmp_buf escape;
    memory->escape = &escape;
    if (setjmp(escape)) {
        memory->escape = outer;
        return false;
    }
    work(context);
    memory->escape = outer;
    return true;
}

void arena_fail(arena *memory) {
    longjmp(*memory->escape, 1);
}

void arena_free(arena *memory) {
    for (arena_chunk *chunk = memory->chunks, *previous; chunk; chunk = previous) {
        previous = chunk->previous;
        free(chunk);
    }
    *memory = (arena){.escape = memory->escape};
}

void arena_adopt(arena *memory, arena *other) {
    arena_chunk **end = &memory->chunks;
    while (*end)
        end = &(*end)->previous;
    *end = other->chunks;
    *other = (arena){0};
}

/* Where the system has huge pages, they spare a large config a third of its time. */
static void *allocate(size_t size) {
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 * 1024 * 1024 };
    void *block = NULL;
    if (size >= HUGE_PAGE && posix_memalign(&block, HUGE_PAGE, size) == 0) {
        madvise(block, size / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
        return block;
    }
#endif
    return malloc(size);
}

static char *add_chunk(arena *memory, size_t size) {
    arena_chunk *chunk = size < SIZE_MAX / 2 ? allocate(sizeof *chunk + size) : NULL;
    if (!chunk)
        arena_fail(memory);
    chunk->previous = memory->chunks;
    memory->chunks = chunk;
    return chunk->bytes;
}

void *arena_alloc_in_new_chunk(arena *memory, size_t size) {
    const size_t chunk_size = memory->next_chunk_size ? memory->next_chunk_size : FIRST_CHUNK;
    if (ARENA_UNPOOLED || size > chunk_size / 2)
        return add_chunk(memory, size);
    memory->next = add_chunk(memory, chunk_size);
    memory->room = chunk_size;
    memory->next_chunk_size = chunk_size < LARGEST_CHUNK ? chunk_size * 2 : chunk_size;
    return arena_take(memory, size);
}

void arena_reset(arena *memory) {
    if (memory->next && !memory->chunks->previous) {
        memory->next = memory->chunks->bytes;
        memory->room = FIRST_CHUNK;
    } else {
        arena_free(memory);
    }
}

str arena_copy(arena *memory, str text) {
    char *copy = arena_alloc(memory, text.length + 1);
    if (text.length)
        memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return (str){copy, text.length};
}

const char *arena_string(arena *memory, const char *text) {
    return text ? arena_copy(memory, str_from(text)).data : NULL;
}

const char *arena_vformat(arena *memory, const char *format, va_list arguments) {
    char usual[512];
    va_list first_try;
    va_copy(first_try, arguments);
    const int length = vsnprintf(usual, sizeof usual, format, first_try);
    va_end(first_try);
    if (length < 0)
        arena_fail(memory);
    if ((size_t)length < sizeof usual)
        return arena_copy(memory, (str){usual, (size_t)length}).data;
    char *text = arena_alloc(memory, (size_t)length + 1);
    (void)vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *arena_format(arena *memory, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(memory, format, arguments);
    va_end(arguments);
    return text;
}

void *arena_grow(arena *memory, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    const size_t larger = count ? count * 2 : 8;
    void *moved = arena_alloc(memory, larger * item_size);
    *capacity = larger;
    return count ? memcpy(moved, items, count * item_size) : moved;
}

string_list string_list_closed(arena *memory, string_list list) {
    LIST_PUSH(memory, &list, NULL);
    list.count--;
    return list;
}

static int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

void string_list_sort(string_list *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof list->items[0], compare_strings);
}
