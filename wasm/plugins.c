// The two imports through which sfc.wasm talks to web/plugins. See src/template/plugins/messages.h.
#include "import.h"
#include "template/plugins/messages.h"

IMPORT("ask") uint32_t import_ask(const int32_t *message, uint32_t length);
IMPORT("takeReply") const int32_t *import_take_reply(int32_t *reply);

uint32_t host_ask(const int32_t *message, uint32_t length) { return import_ask(message, length); }

const int32_t *host_take_reply(int32_t *reply) { return import_take_reply(reply); }
