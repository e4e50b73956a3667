/* Random configs, each written as JSON and as YAML, in a random layout. */
#pragma once

typedef struct {
    const char *json, *yaml;
} drawn_config;

typedef enum {
    DRAW_SOUND,   /* no errors */
    DRAW_FIXABLE, /* only errors that --fix mends */
    DRAW_FAULTY,
} draw_kind;

drawn_config draw_config(draw_kind kind);
