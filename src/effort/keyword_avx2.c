/* The keyword filter, compiled a second time for processors with AVX2. */
#include "effort/keyword_scan.h"

#ifdef __x86_64__
#define FILTER_FIND keyword_find_avx2
#define FILTER_LANES 32
#define FILTER_TARGET __attribute__((target("avx2")))
#include "effort/keyword_filter.h"
#endif
