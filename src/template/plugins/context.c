// Keeps a transform's context in step with the walk.
#include "base/arena.h"
#include "template/plugins/messages.h"
#include "template/vdom/user.h"

typedef struct {
  Name *name;
  int32_t change;
} ScopeChange;

// The lists that both sides append to: hoists, imports and cached.
enum { GROWING_LISTS = 3 };

static struct Context {
  List *scope_changes; // in a walk for the vnodes of server code, which undoes them at its end
  bool reports_at_once;
  Value growing[GROWING_LISTS];
  // As JavaScript has them.
  uint32_t loop_depth, slot_depth;
  bool in_once;
} context;

void context_reset(bool reports_at_once) {
  context = (struct Context){.reports_at_once = reports_at_once};
}

static void note_scope_change(Name *name, int32_t change) {
  if (!context.scope_changes) return;
  ScopeChange *noted = NEW(ScopeChange);
  *noted = (ScopeChange){name, change};
  list_push(context.scope_changes, noted);
}

void user_change_scope(Name *name, int32_t change) {
  note_scope_change(name, change);
  add_call(CALL_CHANGE_SCOPE, ARGUMENTS(string_value(name->text), number_value(change)));
}

void change_scope_for_user(Transform *t, Name *name, int32_t change) {
  note_scope_change(name, change);
  name->in_scope += (uint32_t)change;
  t->binder.names_in_scope += (uint32_t)change;
}

static Value growing_list(Transform *t, uint32_t index) {
  List *lists[GROWING_LISTS] = {&t->root->hoists, &t->root->imports, t->cache};
  Value *list = &context.growing[index];
  if (list->twin && list->twin->object == lists[index]) return *list;
  const Field *field = &shapes[TYPE_SUMMARY].fields[index];
  return *list = value_of_list(lists[index], twin_of_node(t->root), field);
}

void open_context(Transform *t, Parent *root) {
  if (root != &t->root->as_parent) context.scope_changes = list_new();
  add_call(CALL_OPEN_ROOT,
           ARGUMENTS(node_value(root), growing_list(t, 0), growing_list(t, 1), growing_list(t, 2)));
}

void close_context(Transform *t) {
  List *changes = context.scope_changes;
  if (!changes) return;
  context.scope_changes = NULL;
  FOR_EACH(ScopeChange, noted, changes) change_scope_of(&t->binder, noted->name, -noted->change);
}

static void add_state(const Transform *t) {
  bool is_same = t->loop_depth == context.loop_depth && t->slot_depth == context.slot_depth;
  if (is_same && t->in_once == context.in_once) return;
  context.loop_depth = t->loop_depth;
  context.slot_depth = t->slot_depth;
  context.in_once = t->in_once;
  add_call(CALL_SET_STATE,
           ARGUMENTS(number_value((int32_t)t->loop_depth), number_value((int32_t)t->slot_depth),
                     boolean_value(t->in_once)));
}

NOINLINE const Answers *run_user(Transform *t, CallName name, const Value *arguments,
                                 uint32_t count) {
  for (uint32_t i = 0; i < GROWING_LISTS; i++) share_appended(growing_list(t, i).twin);
  if (context.reports_at_once) {
    FOR_EACH(Diagnostic, diagnostic, &diagnostics) {
      add_call(CALL_REPORT, ARGUMENTS(number_value((int32_t)(uintptr_t)diagnostic)));
    }
    diagnostics.count = 0;
  }
  add_state(t);
  add_call(name, arguments, count);
  return exchange(t);
}
