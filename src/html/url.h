// Addresses, split and escaped as Node's legacy `url.parse` does, whose ways show in compiled code.
#pragma once

#include "base/str.h"

// A part that is not there is empty.
typedef struct {
  Str origin; // "protocol//host", if there is a host
  Str path;   // with the query
  Str hash;   // with its "#"
} Url;

Url parse_url(Str text);

// The text up to any query or hash.
Str url_without_suffix(Str text);

// Joins two paths, and resolves "." and "..". What follows the second path is kept.
Str join_url(Str folder, Str relative);

// As `decodeURIComponent`, but where that throws, the text stays as it is.
Str decode_url(Str text);
