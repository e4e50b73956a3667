/* Just enough of a URL to tell where it leads. No name is ever resolved. */
#pragma once

#include "base/str.h"

typedef struct {
    bool secure;       /* https */
    bool has_user;     /* anything stands before an @ */
    bool has_password; /* a password does */
    bool has_query;    /* or a fragment */
    str port;          /* with its colon; empty if there is none */
    str path;          /* empty if there is none */
    str host;          /* an IPv6 address keeps its brackets */
} http_url;

/* False unless it is an http or https URL with a host. */
bool url_parse(str text, http_url *out);
bool url_host_is_private(str host);
/* Whether it is localhost, 127.0.0.1 or [::1], the three hosts that mono-agent trusts in a URL. */
bool url_host_is_local(str host);
/* Whether only this machine can reach a listener on the address. An IPv6 one may lack its brackets. */
bool address_is_loopback(str address);
