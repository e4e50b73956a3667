/* The rules between keys that later releases add. */
#pragma once

#include "config/checker.h"
#include "config/config.h"

void check_release_rules(monocfg *config, const checker *check);
