#include "html/url.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/spelling.h"
#include "base/unicode.h"
#include "request/options.h"

#define UNSAFE_IN_URL "\t\n\r \"'<>\\^`{|}"

static uint32_t find_any(Str text, Str characters) {
  uint32_t at = 0;
  while (at < text.length && !str_contains(characters, text.data[at])) at++;
  return at;
}

Str url_without_suffix(Str text) { return str_slice(text, 0, find_any(text, STR("?#"))); }

static bool is_url_space(uint32_t code_point) {
  return code_point <= ' ' || code_point == 0xA0 || code_point == 0xFEFF;
}

// Trims, and reads a backslash in the path as a slash.
static Str tidy(Str text) {
  const char *start = text.data;
  const char *end = str_end(text);
  while (start < end && is_url_space(utf8_peek(start))) utf8_next(&start);
  while (start < end && is_url_space(utf8_peek(utf8_previous(end)))) end = utf8_previous(end);
  text = str_between(start, end);

  uint32_t path_length = url_without_suffix(text).length;
  char *copy = arena_text(text.length);
  for (uint32_t i = 0; i < text.length; i++) {
    copy[i] = text.data[i] == '\\' && i < path_length ? '/' : text.data[i];
  }
  return (Str){copy, text.length};
}

static Str escape(Str text) {
  Buffer escaped = {0};
  for (const char *at = text.data; at < str_end(text); at++) {
    if (str_contains(STR(UNSAFE_IN_URL), *at)) {
      const char *digits = "0123456789ABCDEF";
      buffer_add(&escaped, (Str){(char[]){'%', digits[*at / 16], digits[*at % 16]}, 3});
    } else {
      buffer_add_byte(&escaped, *at);
    }
  }
  return buffer_text(&escaped);
}

// With its colon, and in lower case.
static Str take_protocol(Str *rest) {
  uint32_t end = 0;
  while (end < rest->length &&
         (is_alphanumeric(rest->data[end]) || str_contains(STR(".+-"), rest->data[end]))) {
    end++;
  }
  if (!end || !str_starts_with(str_from(*rest, end), STR(":"))) return STR("");
  Str protocol = str_lower(str_slice(*rest, 0, end + 1));
  *rest = str_from(*rest, end + 1);
  return protocol;
}

static bool is_port(Str text) {
  for (uint32_t i = 1; i < text.length; i++) {
    if (!is_digit(text.data[i])) return false;
  }
  return true;
}

// Leaves out a user's name and password.
static Str take_host(Str *rest) {
  uint32_t start = find_any(*rest, STR("/?#"));
  while (start && rest->data[start - 1] != '@') start--;
  Str host = str_from(*rest, start);
  host.length = find_any(host, STR("/?#%;" UNSAFE_IN_URL));
  // A colon that no port follows starts the path.
  uint32_t colon = str_find_byte(host, ':');
  bool is_cut = !is_port(str_from(host, colon)) && host.data[0] != '[';
  if (is_cut) host.length = colon;
  *rest = str_concat(is_cut ? STR("/") : STR(""), str_from(*rest, start + host.length));
  return str_lower(host);
}

static Str take_origin(Str *rest) {
  Str protocol = take_protocol(rest);
  bool has_slashes = str_starts_with(*rest, STR("//"));
  bool needs_slashes = !protocol.length || str_has_word(STR("file: ftp: http: https:"), protocol);
  if (has_slashes) *rest = str_from(*rest, 2);
  Str host = has_slashes || !needs_slashes ? take_host(rest) : STR("");
  if (!host.length) return host;
  if (protocol.length && needs_slashes && !url_without_suffix(*rest).length) {
    *rest = str_concat(STR("/"), *rest);
  }
  return str_concat3(protocol, STR("//"), host);
}

// Without the options for absolute addresses and a base, only an odd one has an origin.
Url parse_url(Str text) {
  Str rest = tidy(text);
  Str origin = profile.oddities ? take_origin(&rest) : STR("");
  rest = escape(rest);
  uint32_t hash = str_find_byte(rest, '#');
  return (Url){origin, str_slice(rest, 0, hash), str_from(rest, hash)};
}

// Adds the segments of `path` to `joined`, each with a slash after it. No ".." removes any of the
// first `fixed` bytes.
static void add_segments(Buffer *joined, uint32_t *fixed, Str path) {
  bool is_absolute = str_starts_with(buffer_text(joined), STR("/"));
  while (path.length) {
    Str segment = str_slice(path, 0, str_find_byte(path, '/'));
    path = str_from(path, segment.length + (segment.length < path.length));
    bool is_up = str_equals(segment, STR(".."));
    if (is_up && buffer_text(joined).length > *fixed) {
      joined->next--;
      while (joined->next > joined->start && joined->next[-1] != '/') joined->next--;
    } else if (is_up ? !is_absolute : segment.length && !str_equals(segment, STR("."))) {
      buffer_add(joined, segment);
      buffer_add_byte(joined, '/');
      if (is_up) *fixed = buffer_text(joined).length;
    }
  }
}

Str join_url(Str folder, Str relative) {
  Str path = url_without_suffix(relative);
  Buffer joined = {0};
  uint32_t fixed = str_starts_with(folder, STR("/"));
  if (fixed) buffer_add_byte(&joined, '/');
  add_segments(&joined, &fixed, folder);
  add_segments(&joined, &fixed, path);
  if (!buffer_text(&joined).length) buffer_add(&joined, STR("./"));
  if (!str_ends_with(path, STR("/")) && buffer_text(&joined).length > 1) joined.next--;
  buffer_add(&joined, str_from(relative, path.length));
  return buffer_text(&joined);
}

// Takes "%XX" and gives its byte, or a negative number if that is not what comes next.
static int32_t take_escape(Str *rest) {
  if (rest->length < 3 || rest->data[0] != '%') return -1;
  uint32_t high = digit_value(rest->data[1]);
  uint32_t low = digit_value(rest->data[2]);
  *rest = str_from(*rest, 3);
  return high < 16 && low < 16 ? (int32_t)(16 * high + low) : -1;
}

// Takes the escapes of one character. Gives nothing unless they are its shortest form in UTF-8.
static Str take_character(Str *rest) {
  int32_t lead = take_escape(rest);
  uint32_t following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
  if (lead < 0 || lead >= 0xF8 || (lead >= 0x80 && !following)) return (Str){0};
  uint32_t code_point = (uint32_t)lead & (following ? 0x3FU >> following : 0x7FU);
  for (uint32_t i = 0; i < following; i++) {
    int32_t byte = take_escape(rest);
    if (byte < 0 || !is_continuation_byte((char)byte)) return (Str){0};
    code_point = code_point << 6 | ((uint32_t)byte & 0x3F);
  }
  if (code_point > MAX_CODE_POINT || is_surrogate(code_point)) return (Str){0};
  Str character = str_of_code_point(code_point);
  return character.length == following + 1 ? character : (Str){0};
}

Str decode_url(Str text) {
  Buffer decoded = {0};
  for (Str rest = text;;) {
    uint32_t percent = str_find_byte(rest, '%');
    buffer_add(&decoded, str_slice(rest, 0, percent));
    rest = str_from(rest, percent);
    if (!rest.length) return buffer_text(&decoded);
    Str character = take_character(&rest);
    if (!character.data) return text;
    buffer_add(&decoded, character);
  }
}
