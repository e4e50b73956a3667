#pragma once

#include "config/scalars.h"
