#include "base/host.h"

_Noreturn void exceed_limit(Limit limit) {
  static const char *const messages[] = {
      [LIMIT_TEMPLATE_SIZE] = "Template size limit of 8 MiB exceeded. Split the template.",
      [LIMIT_CODE_SIZE] = "Generated code size limit of 64 MiB exceeded. Split the template.",
      [LIMIT_MEMORY] = "Working memory limit of 1 GiB exceeded. Split the template.",
      [LIMIT_ELEMENT_DEPTH] = "Element depth limit of 256 exceeded. Look for unclosed tags.",
      [LIMIT_EXPRESSION_DEPTH] =
          "Expression nesting depth limit of 128 exceeded. Split the expression.",
  };
  host_abort(str_of(messages[limit]));
}
