/* Settings that are each valid, but contradict one another. */
#pragma once

#include "config/checker.h"

void conflicts_check(checker *check, const value *root);
