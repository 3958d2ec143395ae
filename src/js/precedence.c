// Gives a chain of binary operators its shape. The parser reads the chain in one loop, and the
// operators wait here for their right sides, so that precedence costs no recursion.
#include "base/arena.h"
#include "js/nodes.h"

typedef enum {
  PRECEDENCE_NONE,
  PRECEDENCE_OR, // and "??", which never meets it
  PRECEDENCE_AND,
  PRECEDENCE_BIT_OR,
  PRECEDENCE_BIT_XOR,
  PRECEDENCE_BIT_AND,
  PRECEDENCE_EQUALITY,
  PRECEDENCE_RELATION,
  PRECEDENCE_SHIFT,
  PRECEDENCE_SUM,
  PRECEDENCE_PRODUCT,
  PRECEDENCE_POWER,
} Precedence;

typedef struct JsOperator {
  Name *name;
  Precedence precedence;
  const char *chain, *right_side; // where they start
  struct JsOperator *earlier;
} JsOperator;

static Precedence precedence_of_token(void) {
  switch (js.token) {
  case TOKEN_COALESCE:
  case TOKEN_OR: return PRECEDENCE_OR;
  case TOKEN_AND: return PRECEDENCE_AND;
  case TOKEN_BAR: return PRECEDENCE_BIT_OR;
  case TOKEN_AMPERSAND: return PRECEDENCE_BIT_AND;
  case WORD_IN: return js.context & IN_FOR_HEAD ? PRECEDENCE_NONE : PRECEDENCE_RELATION;
  case WORD_AS:
  case WORD_SATISFIES: return js.after_newline ? PRECEDENCE_NONE : PRECEDENCE_RELATION;
  case WORD_INSTANCEOF:
  case TOKEN_LESS:
  case TOKEN_GREATER: return PRECEDENCE_RELATION;
  case TOKEN_SHIFT_LEFT:
  case TOKEN_SHIFT_RIGHT: return PRECEDENCE_SHIFT;
  case TOKEN_PLUS:
  case TOKEN_MINUS: return PRECEDENCE_SUM;
  case TOKEN_STAR:
  case TOKEN_SLASH: return PRECEDENCE_PRODUCT;
  case TOKEN_POWER: return PRECEDENCE_POWER;
  case TOKEN_OTHER_OPERATOR:
    if (*js.start == '%') return PRECEDENCE_PRODUCT;
    if (*js.start == '^') return PRECEDENCE_BIT_XOR;
    return *js.start == '<' || *js.start == '>' ? PRECEDENCE_RELATION : PRECEDENCE_EQUALITY;
  default: return PRECEDENCE_NONE;
  }
}

static bool is_waiting_in(const char *chain) {
  return js.operators && js.operators->chain == chain;
}

static const char *start_of_last_operand(const char *chain) {
  return is_waiting_in(chain) ? js.operators->right_side : chain;
}

const char *js_end_operators(const char *chain) {
  while (is_waiting_in(chain) && js.operators->precedence >= precedence_of_token()) {
    const JsOperator *ended = js.operators;
    js.operators = ended->earlier;
    AstKind kind = ended->precedence <= PRECEDENCE_AND ? AST_LOGICAL : AST_BINARY;
    js_named_node(kind, start_of_last_operand(chain), ended->name);
  }
  return start_of_last_operand(chain);
}

void js_push_operator(const char *chain) {
  if (js.token != TOKEN_POWER) js_end_operators(chain); // which alone groups to the right
  JsOperator *waiting = NEW(JsOperator);
  *waiting = (JsOperator){js_token_name(), precedence_of_token(), chain, NULL, js.operators};
  js.operators = waiting;
  js_next();
  waiting->right_side = js.start;
}
