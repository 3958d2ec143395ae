#include "map.h"

#include "base/buffer.h"
#include "input.h"

#define BASE64 STR("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")

static void add_names(Buffer *json, Str names) {
  while (names.length) {
    uint32_t length = str_find_byte(names, ',');
    buffer_add_json(json, str_slice(names, 0, length));
    if (length == names.length) return;
    buffer_add_byte(json, ',');
    names = str_from(names, length + 1);
  }
}

Str source_map_json(const Reply *result, Str name) {
  Buffer json = {.is_data = true};
  buffer_add(&json, STR("{\"version\":3,\"sources\":["));
  buffer_add_json(&json, name);
  buffer_add(&json, STR("],\"names\":["));
  add_names(&json, result->names);
  buffer_add(&json, STR("],\"mappings\":\""));
  for (uint32_t i = 0; i < result->preamble.length; i++) {
    if (result->preamble.data[i] == '\n') buffer_add_byte(&json, ';');
  }
  buffer_add(&json, result->mappings);
  buffer_add(&json, STR("\",\"sourcesContent\":["));
  buffer_add_json(&json, input.text);
  buffer_add(&json, STR("]}"));
  return buffer_text(&json);
}

Str data_url(Str json) {
  Buffer url = {.is_data = true};
  buffer_add(&url, STR("data:application/json;charset=utf-8;base64,"));
  for (uint32_t at = 0; at < json.length; at += 3) {
    uint32_t bits = 0;
    for (uint32_t i = at; i < at + 3; i++) {
      bits = bits << 8 | (i < json.length ? (uint8_t)json.data[i] : 0);
    }
    for (uint32_t i = 0; i < 4; i++) {
      buffer_add_byte(&url, at + i > json.length ? '=' : BASE64.data[bits >> (18 - 6 * i) & 63]);
    }
  }
  return buffer_text(&url);
}

static Str escaped(Str name, bool (*is_safe)(char c)) {
  Buffer url = {.is_data = true};
  for (const char *at = name.data; at < str_end(name); at++) {
    if (is_safe(*at)) {
      buffer_add_byte(&url, *at);
      continue;
    }
    buffer_add_byte(&url, '%');
    buffer_add_byte(&url, "0123456789ABCDEF"[(uint8_t)*at >> 4]);
    buffer_add_byte(&url, "0123456789ABCDEF"[*at & 15]);
  }
  return buffer_text(&url);
}

static bool is_safe_in_comment(char c) { return is_word_character(c) || c == '.' || c == '-'; }
Str relative_url(Str name) { return escaped(name, is_safe_in_comment); }

static bool is_safe_in_path(char c) { return !str_contains(STR("%#?:\\\t\n\r"), c); }
Str source_url(Str path) { return escaped(path, is_safe_in_path); }
