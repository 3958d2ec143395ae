// The conversation with web/plugins, in 32-bit words. We call, and JavaScript replies.
//
//   message = { update | call }        reply = { update | effect | answer }
//   update  = OP_UPDATE object { field's index, value } END_OF_FIELDS
//   call    = OP_CALL Call count { value }
//   effect  = an Op from OP_HELPER on, a string, a number
//   answer  = OP_ANSWER value
//   value   = its Type, then: an object's id | a number | a string's address and length (in a
//             reply, its length and its bytes) | a count and as many values | six numbers of a
//             place and its source, unless that is the template between them | for TYPE_NEW, a
//             shape, an id and a value for each field
//
// After that, each side sends only the fields that it has changed. A list has one field, and an
// index above 0 appends to it. Whoever mentions an object first gives it the next id.
//
// Before it replies, JavaScript may call `reveal_field`, which takes a question in the same way and
// answers with a message:
//
//   question = OP_REVEAL, an object's id, a field's index, the next id
#pragma once

#include "template/plugins/shapes.h"
#include "template/vdom/transform.h"

typedef enum {
  OP_UPDATE,
  OP_CALL,
  OP_ANSWER,
  OP_REVEAL,
  OP_HELPER,
  OP_IDENTIFIER,
  OP_COMPONENT,
  OP_DIRECTIVE,
} Op;

// See `CALLS` in web/plugins/session.js.
typedef enum {
  CALL_SET_SOURCE,
  CALL_BEGIN,
  CALL_DESCRIBE,
  CALL_TAKE_TREE,
  CALL_OPEN_ROOT,
  CALL_NEXT_CHILD,
  CALL_EARLIER_SIBLINGS,
  CALL_REPLACE_CHILD,
  CALL_REMOVE_CHILDREN,
  CALL_SET_STATE,
  CALL_ENTER,
  CALL_EXIT,
  CALL_DIRECTIVE,
  CALL_COLLECT,
  CALL_COPY_CHILDREN,
  CALL_CHANGE_SCOPE,
  CALL_REPORT,
  CALL_PAUSE,
  CALL_END,
  CALL_REFUSE,
} CallName;

typedef enum { FROM_TEMPLATE, FROM_TREE, FROM_TRANSFORMED_TREE } Start;

enum { END_OF_FIELDS = -1 };

// How many levels of children go with a node, besides its own parts.
typedef enum { OWN_PARTS, WITH_CHILDREN, WITH_ALL = 1 << 30 } Reach;

// Only an entry point that has users' transforms defines these. The first returns how many bytes
// the reply may need, and the second writes it and returns its end.
__attribute__((weak)) uint32_t host_ask(const int32_t *message, uint32_t length);
__attribute__((weak)) const int32_t *host_take_reply(int32_t *reply);

// send.c
void messages_reset(void);
// These add to the message. Objects that are new to JavaScript always go along.
void share(Twin *twin, Reach reach);
void share_appended(Twin *list);
void add_call(CallName name, const Value *arguments, uint32_t count);
#define ARGUMENTS(...) (Value[]){__VA_ARGS__}, sizeof((Value[]){__VA_ARGS__}) / sizeof(Value)
// From `hide_fields` until `reveal_all`, a field that is sent on demand is TYPE_HIDDEN.
void hide_fields(void);
bool are_fields_hidden(void);
void reveal_all(void);
// Returns what `host_ask` does.
uint32_t send_message(void);

// receive.c
enum { MAX_ANSWERS = 5 };
typedef struct {
  Value values[MAX_ANSWERS];
  uint32_t count;
  bool has_updates;
} Answers;

// Sends the message and applies the reply. `t` is the walk that effects are for, if there is one.
const Answers *exchange(Transform *t);
void append_agreed(Twin *list, Value item);

// settle.c
// Brings `has` and the values of attributes up to date.
void note_props(Element *element);
// That, and scans the expressions: for an element whose directives are about to be transformed.
void settle_element(Element *element);
void settle_expression(Expression *expression, JsEntry entry);
// `names` are those of the directives that have a transform.
void start_settling(Value names);
void end_settling(void);

// walk.c, directives.c
void walk_reset(void);
void directives_reset(void);

// context.c
void context_reset(bool reports_at_once);
// Server code opens one more, inside the first, for the vnodes of each slot.
void open_context(Transform *t, Parent *root);
void close_context(Transform *t);
// Makes a call that runs a user's function.
const Answers *run_user(Transform *t, CallName name, const Value *arguments, uint32_t count);
void change_scope_for_user(Transform *t, Name *name, int32_t change);
