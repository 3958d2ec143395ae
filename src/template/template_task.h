// A template, from its text or its tree to its code.
#pragma once

#include "request/options.h"
#include "template/tree/template.h"
#include "template/write/output.h"

// The stages after parsing. Without a `root`, it parses the current source first.
Output compile_tree(Root *root, const Options *given);

// Does TASK_TEMPLATE or one of the two trees for this root, which may be NULL likewise.
void reply_with_template(Reply *reply, Root *root, const Options *given);

// The same for the request's text and options.
void template_task(Reply *reply);

// For `Profile.tasks`.
#define TEMPLATE_TASKS(task) \
  [TASK_TEMPLATE] = (task), [TASK_PARSE_TREE] = (task), [TASK_TRANSFORMED_TREE] = (task)
