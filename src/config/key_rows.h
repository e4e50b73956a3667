/* Shorthand for writing key tables. A row is its name, its type, its reading, then anything else. */
#pragma once

#include "config/key.h"

#include <math.h>

#define STRING .types = TYPE_STRING
#define INTEGER .types = TYPE_INTEGER
#define NUMBER .types = TYPE_NUMBER
#define BOOLEAN .types = TYPE_BOOLEAN
#define MODEL STRING, .model = true
#define MODEL_OR(members) .types = TYPE_STRING | TYPE_OBJECT, .model = true, .children = (members)
#define OBJECT(members) .types = TYPE_OBJECT, .children = (members)
#define ARRAY(...) .types = TYPE_ARRAY, .children = ((const key[]){{KEY_ITEM, __VA_ARGS__}, {0}})
#define MAP(...) OBJECT(((const key[]){{KEY_ANY, __VA_ARGS__}, {0}}))
#define STRINGS(reading) ARRAY(STRING, reading), reading
/* Names to try in order: an array, or a string in which commas set them off. */
#define CHAIN(...)                                                                                           \
    .types = TYPE_STRING | TYPE_ARRAY, TEXT, NOT_EMPTY, .unique = true,                                      \
    .children = ((const key[]){{KEY_ITEM, STRING, TEXT, ONE_OF(__VA_ARGS__)}, {0}})

#define EXACT .reading = READ_EXACT
#define TEXT .reading = READ_TEXT
#define LOOSE .reading = READ_LOOSE
#define RETIRED .status = KEY_RETIRED
#define IGNORED .status = KEY_IGNORED
#define SINCE(release) .releases.since = (release)
#define BEFORE(release) .releases.gone = (release)

#define CHANNEL .stops_channel = true
#define TYPED .typed = true
#define SWITCHABLE .switchable = true
#define ONLY_WHEN_ON .only_when_on = true

#define REQUIRED .required = true
#define SECRET .secret = true
#define OPEN .open = true
#define RANGE(from, to) .bounded = true, .least = (from), .most = (to)
#define AT_LEAST(from) RANGE(from, INFINITY)
#define NOT_EMPTY AT_LEAST(1)
#define ONE_OF(...) .choices = NAMES(__VA_ARGS__)
#define DEFAULT(number) .has_default = true, .default_number = (number)
#define DEFAULT_TEXT(text) .has_default = true, .default_text = (text)
#define DEFAULT_LIST(names) .has_default = true, .default_list = (names)
#define DEFAULT_EMPTY DEFAULT_LIST(NO_NAMES)
#define ENV(name) .variable = (name)
#define CHANNEL_ENV(name) ENV(name), .channel = true
