// Compiles each request on standard input. A field is its length in decimal, a colon and its bytes;
// a number is in decimal with a space after it. Task and records are those of the module, and the
// files are the host's answers, in the order in which the compiler will ask. The conversation is
// what users' transforms have replied, as 32-bit words: each Event, then its number and its words.
//
//   request = task records custom-elements text conversation count (status path text){count}
//   answer  = text{each of REPLY_TEXTS} count (code offset offset){count}
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "host.h"
#include "template/plugins/messages.h"
#include "template/plugins/plugins.h"

static _Noreturn void fail(Str message) {
  fprintf(stderr, "%.*s\n", (int)message.length, message.data);
  exit(EXIT_FAILURE);
}

static uint32_t read_number(void) {
  uint32_t number = 0;
  for (int c = getchar(); is_digit((char)c); c = getchar()) number = 10 * number + (c - '0');
  return number;
}

// In a block of just its size, so that the sanitizer sees any read beyond it.
static Str read_field(void) {
  uint32_t length = read_number();
  char *bytes = host_allocate(length);
  if (!bytes || fread(bytes, 1, length, stdin) != length) fail(STR("A field is cut short."));
  return (Str){bytes, length};
}

static void write_field(Str field) {
  printf("%u:", field.length);
  if (field.length) fwrite(field.data, 1, field.length, stdout);
}

static uint32_t files_left;

FileStatus host_look_up(Lookup kind, Str from, Str what, File *answer) {
  (void)kind, (void)from, (void)what;
  if (!files_left--) fail(STR("The module asked for fewer files."));
  FileStatus status = read_number();
  answer->path = read_field();
  answer->text = read_field();
  return status;
}

// In the order of recorder.js.
typedef enum { EVENT_QUESTION, EVENT_ANSWERED, EVENT_REPLY } Event;

static Str conversation;

static uint32_t take_word(void) {
  uint32_t word = 0;
  if (conversation.length < sizeof word) fail(STR("The module had a shorter conversation."));
  memcpy(&word, conversation.data, sizeof word);
  conversation = str_from(conversation, sizeof word);
  return word;
}

uint32_t host_ask(const int32_t *message, uint32_t length) {
  // Every word is read, so that the sanitizer sees a message that dangles.
  for (volatile const int32_t *word = message; word < message + length; word++) (void)*word;
  Event event;
  while ((event = take_word()) == EVENT_QUESTION) reveal_field();
  if (event != EVENT_ANSWERED) fail(STR("The module did not ask here."));
  return take_word();
}

const int32_t *host_take_reply(int32_t *reply) {
  if (take_word() != EVENT_REPLY) fail(STR("The module took no reply here."));
  for (uint32_t count = take_word(); count; count--) *reply++ = (int32_t)take_word();
  return reply;
}

static void write_answer(const Reply *result) {
  const Str fields[] = {REPLY_TEXTS(result)};
  for (uint32_t i = 0; i < COUNT_OF(fields); i++) write_field(fields[i]);
  printf("%u ", result->diagnostics.count);
  FOR_EACH(Diagnostic, diagnostic, &result->diagnostics) {
    printf("%u %d %d ", diagnostic->code, diagnostic->start.offset, diagnostic->end.offset);
  }
  fflush(stdout); // After a crash, the answers so far tell which request caused it.
}

int main(void) {
  while (ungetc(getchar(), stdin) != EOF) {
    Task task = read_number();
    Options given = read_options(task, read_field());
    custom_elements = read_field();
    Str text = read_field();
    conversation = read_field();
    files_left = read_number();
    const Reply *result = compile_natively(text, &given);
    if (!result) fail(abort_message);
    if (files_left) fail(STR("The module asked for more files."));
    if (conversation.length) fail(STR("The module had a longer conversation."));
    write_answer(result);
    free_host_memory();
  }
  return EXIT_SUCCESS;
}
