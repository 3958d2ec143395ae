// Cuts a stylesheet at its addresses, which the loader resolves from the file that holds them.
#pragma once

#include "base/buffer.h"

// Adds a JSON array of pieces to `json`. Any text is accepted, as a browser does. A piece is CSS to
// be copied, or one of these, with the address as it is written:
//
//   {"url": address}                     a `url()`, or a string in an `image-set()`
//   {"import": address, "media": query}  an `@import`. The pieces around it apply its conditions.
//                                        It has no "media" if there is a layer or a feature query.
void describe_stylesheet(Str text, Buffer *json);
