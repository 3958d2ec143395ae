#include "js/number.h"

#include "base/buffer.h"

enum { EXACT_DIGITS = 15, LARGEST_EXPONENT = 300, MOST_PLAIN_DIGITS = 21, MOST_LEADING_ZEROS = 5 };

static Str without_separators(Str literal) {
  Buffer digits = {0};
  if (!str_contains(literal, '_')) return literal;
  for (uint32_t i = 0; i < literal.length; i++) {
    if (literal.data[i] != '_') buffer_add_byte(&digits, literal.data[i]);
  }
  return buffer_text(&digits);
}

Str js_bigint_text(Str literal) {
  return without_separators(str_slice(literal, 0, literal.length - 1));
}

// Absent unless all of `digits` are in this base, and a double holds their value.
static Str integer_text(Str digits, uint32_t base) {
  enum { BILLION = 1000000000 };
  uint64_t value = 0;
  for (uint32_t i = 0; i < digits.length; i++) {
    uint32_t digit = digit_value(digits.data[i]);
    value = value * base + digit;
    if (digit >= base || value >> 53) return (Str){0};
  }
  if (value < BILLION) return str_of_number((uint32_t)value);
  Str low = str_from(str_of_number(BILLION + (uint32_t)(value % BILLION)), 1);
  return str_concat(str_of_number((uint32_t)(value / BILLION)), low);
}

static Str zeros(int32_t count) { return (Str){"000000000000000000000", (uint32_t)count}; }

// The number 0.digits times ten to the power of `point`, as Number::toString lays it out.
static Str laid_out(Str digits, int32_t point) {
  int32_t count = (int32_t)digits.length;
  if (point <= 0 && -point <= MOST_LEADING_ZEROS)
    return str_concat3(STR("0."), zeros(-point), digits);
  bool is_plain = point > 0 && point <= MOST_PLAIN_DIGITS;
  if (is_plain && point >= count) return str_concat(digits, zeros(point - count));
  uint32_t whole = is_plain ? (uint32_t)point : 1;
  if (count > 1)
    digits = str_concat3(str_slice(digits, 0, whole), STR("."), str_from(digits, whole));
  if (is_plain) return digits;
  return str_concat3(digits, point > 0 ? STR("e+") : STR("e-"),
                     str_of_number((uint32_t)(point > 0 ? point - 1 : 1 - point)));
}

static int32_t exponent_of(Str text) {
  int32_t size = 0;
  for (uint32_t i = 0; i < text.length && size < 1 << 24; i++) {
    if (is_digit(text.data[i])) size = size * 10 + text.data[i] - '0';
  }
  return str_contains(text, '-') ? -size : size;
}

static Str decimal_text(Str literal) {
  uint32_t end = 0;
  while (end < literal.length && !is_letter(literal.data[end])) end++;
  uint32_t dot = str_find_byte(str_slice(literal, 0, end), '.');
  Str digits = str_concat(str_slice(literal, 0, dot), str_slice(literal, dot + (dot < end), end));
  int32_t point = (int32_t)dot + exponent_of(str_from(literal, end));
  for (; digits.length && digits.data[0] == '0'; point--) digits = str_from(digits, 1);
  while (digits.length && digits.data[digits.length - 1] == '0') digits.length--;
  if (!digits.length) return STR("0");
  bool is_exact =
      digits.length <= EXACT_DIGITS && point < LARGEST_EXPONENT && point > -LARGEST_EXPONENT;
  return is_exact ? laid_out(digits, point) : (Str){0};
}

Str js_number_text(Str literal) {
  if (str_ends_with(literal, STR("n"))) return (Str){0};
  literal = without_separators(literal);
  bool has_prefix = literal.length > 1 && literal.data[0] == '0';
  char base = has_prefix ? (char)(literal.data[1] | 0x20) : 'd';
  if (base == 'x' || base == 'o' || base == 'b') {
    return integer_text(str_from(literal, 2), base == 'x' ? 16 : base == 'o' ? 8 : 2);
  }
  bool is_old_octal = has_prefix && !str_contains(literal, '8') && !str_contains(literal, '9');
  Str integer = integer_text(literal, is_old_octal ? 8 : 10);
  return integer.data ? integer : decimal_text(literal);
}
