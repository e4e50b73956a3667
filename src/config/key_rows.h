/* Shorthand for writing key tables. A row is its name, its type, its reading, then anything else. */
#pragma once

#include "config/key.h"

#include <math.h>

#define STRING .types = TYPE_STRING
#define INTEGER .types = TYPE_INTEGER
#define NUMBER .types = TYPE_NUMBER
#define BOOLEAN .types = TYPE_BOOLEAN
#define MODEL STRING, .model = true
#define OBJECT(members) .types = TYPE_OBJECT, .children = (members)
#define ARRAY(...) .types = TYPE_ARRAY, .children = ((const key[]){{KEY_ITEM, __VA_ARGS__}, {0}})
#define MAP(...) OBJECT(((const key[]){{KEY_ANY, __VA_ARGS__}, {0}}))
#define STRINGS(reading) ARRAY(STRING, reading), reading

#define EXACT .reading = READ_EXACT
#define TEXT .reading = READ_TEXT
#define LOOSE .reading = READ_LOOSE
#define NEWER .status = KEY_NEWER
#define RETIRED .status = KEY_RETIRED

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
