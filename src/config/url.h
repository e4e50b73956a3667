/* Just enough of a URL to tell where it leads. No name is ever resolved. */
#pragma once

#include "base/str.h"

typedef struct {
    bool secure, has_password;
    str host; /* an IPv6 address keeps its brackets */
} http_url;

/* False unless it is an http or https URL with a host. */
bool url_parse(str text, http_url *out);
bool url_host_is_private(str host);
