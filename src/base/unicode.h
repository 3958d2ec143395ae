// Code points, and the string operations of JavaScript that depend on them.
#pragma once

#include "base/str.h"

enum { SURROGATE_LEAD_BYTE = 0xED, MAX_CODE_POINT = 0x10FFFF };

static inline bool is_continuation_byte(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }
static inline bool is_surrogate(uint32_t code_point) { return code_point >> 11 == 0x1B; }
static inline bool is_high_surrogate(uint32_t code_point) { return code_point >> 10 == 0x36; }
static inline bool is_low_surrogate(uint32_t code_point) { return code_point >> 10 == 0x37; }

// Reads one character and moves past it. Hosts pass only whole characters, so this does not check.
uint32_t utf8_next(const char **at);
static inline uint32_t utf8_peek(const char *at) { return utf8_next(&at); }

// The start of the character that ends at `at`.
const char *utf8_previous(const char *at);

Str str_of_code_point(uint32_t code_point);
uint32_t utf16_length(Str text);

// JavaScript's `\s` and `trim`, a wider set than HTML's whitespace.
bool is_js_space(uint32_t code_point);
Str str_trim_start(Str text);
Str str_trim(Str text);
bool str_is_blank(Str text);
