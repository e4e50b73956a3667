/* What the keyword filter and the verifier share. Every phrase ends in one stem, so the filter looks only
 * for the stem, and the verifier reads backwards from there. */
#pragma once

#include "effort/keywords.h"

#define KEYWORD_STEM "think"
enum { KEYWORD_STEM_LENGTH = sizeof KEYWORD_STEM - 1, KEYWORD_CASE_BIT = 'a' - 'A' };

/* These two serve a byte and a vector of bytes alike. Folding is only good for comparing with a letter. */
#define KEYWORD_FOLD(bytes) ((bytes) | KEYWORD_CASE_BIT)
#define KEYWORD_IS_WORD(type, bytes)                                                                         \
    (((type)(KEYWORD_FOLD(bytes) - 'a') <= 'z' - 'a') | ((type)((bytes) - '0') <= 9) | ((bytes) == '_'))

/* Raises `best` if a stronger phrase has its stem at `stem`, which the filter has seen to end a word.
 * True once no phrase could be stronger. */
bool keyword_verify(const char *text, const char *stem, keyword_match *best);

/* Does the same for each stem from offset `from` on, where no vector fits. */
void keyword_search_bytes(size_t from, const char *text, size_t length, keyword_match *best);

/* keyword_find, for each instruction set. */
keyword_match keyword_find_baseline(const char *text, size_t length);
#ifdef __x86_64__
keyword_match keyword_find_avx2(const char *text, size_t length);
#endif
