#include "base/host.h"

_Noreturn void exceed_limit(Limit limit) {
  const char *messages = "Template size limit of 8 MiB exceeded. Split the template.\0"
                         "Generated code size limit of 64 MiB exceeded. Split the template.\0"
                         "Working memory limit of 1 GiB exceeded. Split the template.\0"
                         "Element depth limit of 256 exceeded. Look for unclosed tags.\0"
                         "Expression nesting depth limit of 128 exceeded. Split the expression.";
  host_abort(nth_string(messages, limit));
}
