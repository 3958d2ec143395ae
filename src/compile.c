#include "compile.h"

#include "base/arena.h"
#include "base/host.h"

const Reply *serve_request(Str text, const Options *given) {
  if (!profile.tasks[given->task] || given->flags & ~profile.options) return NULL;
  if (text.length > MAX_TEMPLATE_SIZE) exceed_limit(LIMIT_TEMPLATE_SIZE);
  options = *given;
  diagnostics = (List){0};
  arena_reset();
  source_reset(text);
  names_reset(text.length + 16 * options.binding_count);

  Reply *reply = NEW(Reply);
  profile.tasks[given->task](reply);
  reply->diagnostics = diagnostics;
  return reply;
}
