// Two more imports, for the files that types come from. web/sfc/files-host.js serves them.
#include "component/script/files.h"

#include "base/arena.h"
#include "import.h"

// Returns a FileStatus, and writes the lengths of the file's path and text to `lengths`.
IMPORT("readFile")
uint32_t import_read_file(const char *importer, uint32_t importer_length, const char *specifier,
                          uint32_t specifier_length, uint32_t lengths[2]);
// Writes the path and then the text of the file that was found last.
IMPORT("copyFile") void import_copy_file(char *to);

FileStatus host_read_file(Str importer, Str specifier, File *file) {
  uint32_t lengths[2] = {0};
  FileStatus status =
      import_read_file(importer.data, importer.length, specifier.data, specifier.length, lengths);
  char *room = arena_block(lengths[0] + lengths[1]);
  import_copy_file(room);
  *file = (File){{room, lengths[0]}, {room + lengths[0], lengths[1]}};
  return status;
}
