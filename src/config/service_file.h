/* Reads what a launchd property list or a systemd unit starts. */
#pragma once

#include "base/arena.h"

typedef struct {
    string_list arguments; /* the program, and its arguments */
    const char *folder;    /* the working directory, or NULL */
} service_command;

/* Neither fails: a text that is no service has no arguments. */
service_command service_read_launchd(arena *memory, str text);
/* `home` is what the unit's %h stands for. */
service_command service_read_systemd(arena *memory, str text, const char *home);
