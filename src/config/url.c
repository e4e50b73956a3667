#include "config/url.h"

#include "base/number.h"

#include <arpa/inet.h>
#include <stdint.h>

enum { LONGEST_ADDRESS = 64, LARGEST_PORT = 65535 };

static bool is_port(str text) {
    if (text.length == 0)
        return true;
    const str digits = str_after(text, 1);
    return text.data[0] == ':' && number_digits(digits) == digits.length &&
           number_of_digits(digits) <= LARGEST_PORT;
}

static bool copy_address(str text, char copy[LONGEST_ADDRESS]) {
    if (text.length >= LONGEST_ADDRESS)
        return false;
    memcpy(copy, text.data, text.length);
    copy[text.length] = '\0';
    return true;
}

static bool read_ipv6(str host, struct in6_addr *address) {
    char text[LONGEST_ADDRESS];
    return str_starts(host, STR("[")) && str_ends(host, STR("]")) &&
           copy_address(str_slice(host, 1, host.length - 1), text) && inet_pton(AF_INET6, text, address) == 1;
}

static bool is_host(str host) {
    for (size_t i = 0; i < host.length; i++)
        if ((unsigned char)host.data[i] <= ' ' || strchr("<>[]^|", host.data[i]))
            return read_ipv6(host, &(struct in6_addr){0});
    return host.length > 0;
}

/* As in Node, a backslash counts as a slash. */
static bool ends_authority(char c) {
    return c == '/' || c == '\\' || c == '?' || c == '#';
}

bool url_parse(str text, http_url *out) {
    text = str_trim(text);
    const size_t colon = str_find(text, ':');
    const str scheme = str_slice(text, 0, colon);
    *out = (http_url){.secure = str_equal_nocase(scheme, STR("https"))};
    if ((!out->secure && !str_equal_nocase(scheme, STR("http"))) ||
        !str_starts(str_after(text, colon), STR("://")))
        return false;
    const str rest = str_after(text, colon + 3);
    size_t start = 0, end = 0;
    for (; end < rest.length && !ends_authority(rest.data[end]); end++)
        if (rest.data[end] == '@')
            start = end + 1;
    out->has_password = str_find(str_slice(rest, 0, start), ':') + 2 < start;
    const str server = str_slice(rest, start, end);
    const size_t bracket = str_find(server, ']');
    out->host = str_slice(server, 0, bracket < server.length ? bracket + 1 : str_find(server, ':'));
    out->port = str_after(server, out->host.length);
    out->has_user = start > 1;
    const str tail = str_after(rest, end);
    out->path = str_slice(tail, 0, str_find(str_slice(tail, 0, str_find(tail, '#')), '?'));
    out->has_query = out->path.length + 1 < tail.length;
    return is_host(out->host) && is_port(out->port);
}

static bool is_private_ipv4(uint32_t address) {
    static const struct {
        uint8_t first, second, bits;
    } networks[] = {{127, 0, 8}, {10, 0, 8}, {172, 16, 12}, {192, 168, 16}, {100, 64, 10}};
    for (size_t i = 0; i < COUNT(networks); i++) {
        const uint32_t network = (uint32_t)networks[i].first << 24 | (uint32_t)networks[i].second << 16;
        if ((address ^ network) >> (32 - networks[i].bits) == 0)
            return true;
    }
    return false;
}

bool url_host_is_private(str host) {
    struct in6_addr six;
    if (read_ipv6(host, &six))
        return IN6_IS_ADDR_LOOPBACK(&six) || IN6_IS_ADDR_LINKLOCAL(&six) || (six.s6_addr[0] & 0xFE) == 0xFC;
    char text[LONGEST_ADDRESS];
    struct in_addr four;
    if (copy_address(host, text) && inet_aton(text, &four))
        return is_private_ipv4(ntohl(four.s_addr));
    return str_equal_nocase(host, STR("localhost")) || str_equal_nocase(host, STR("host.docker.internal"));
}

bool url_host_is_local(str host) {
    return str_equal_nocase(host, STR("localhost")) || str_is(host, "127.0.0.1") || str_is(host, "[::1]");
}

bool address_is_loopback(str address) {
    enum { LOOPBACK_NETWORK = 127, MAPPED_START = 12 };
    address = str_trim(address);
    if (str_starts(address, STR("[")) && str_ends(address, STR("]")))
        address = str_slice(address, 1, address.length - 1);
    char text[LONGEST_ADDRESS];
    struct in6_addr six;
    uint8_t four[4];
    if (!copy_address(address, text))
        return false;
    if (inet_pton(AF_INET, text, four) == 1)
        return four[0] == LOOPBACK_NETWORK;
    if (inet_pton(AF_INET6, text, &six) == 1)
        return IN6_IS_ADDR_LOOPBACK(&six) ||
               (IN6_IS_ADDR_V4MAPPED(&six) && six.s6_addr[MAPPED_START] == LOOPBACK_NETWORK);
    return str_equal_nocase(address, STR("localhost"));
}
