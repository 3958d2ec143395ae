#include "component/externals.h"

#include "base/format.h"
#include "request/diagnostic.h"
#include "request/options.h"

static const struct {
  Str name, languages;
} roles[] = {
    [BLOCK_SCRIPT] = {STR_INIT("script"), STR_INIT("js ts")},
    [BLOCK_TEMPLATE] = {STR_INIT("template"), STR_INIT("html")},
    [BLOCK_STYLE] = {STR_INIT("style"), STR_INIT("css postcss pcss")},
};

bool is_self_contained(const Block *block, BlockRole role) {
  return !block_src(block).data && is_written_in(block, roles[role].languages);
}

static FileStatus read_src(const Block *block, BlockRole role, File *file) {
  Lookup kind = role == BLOCK_STYLE ? LOOKUP_STYLE : LOOKUP_TEMPLATE;
  FileStatus status = host_look_up(kind, setting(SETTING_FILENAME), block_src(block), file);
  if (status == FILE_FOUND || status == FILE_NOT_YET) return status;
  Str reason = status == FILE_REFUSED ? file->text : STR("There is no such file.");
  report_message(ERROR_INVALID_COMPONENT, block_attribute(block, STR("src"))->node.loc,
                 FORMAT("Cannot read \"%\". %", block_src(block), reason));
  return FILE_NONE;
}

// Replaces the file's text, which starts at `start` in it, if the host has the language.
static FileStatus translate(File *file, Position start, BlockRole role, Str lang) {
  Str request = FORMAT("{\"purpose\":\"%\",\"lang\":%,\"content\":%,\"url\":%,\"span\":[%,%]}",
                       roles[role].name, str_to_json(lang), str_to_json(file->text),
                       str_to_json(file->path), str_of_number((uint32_t)start.offset),
                       str_of_number((uint32_t)position_after(start, file->text).offset));
  File translation;
  FileStatus status = host_look_up(LOOKUP_TRANSLATION, file->path, request, &translation);
  if (status == FILE_FOUND) file->text = translation.text;
  return status;
}

FileStatus fetch_block(const Block *block, BlockRole role, File *file) {
  *file = (File){setting(SETTING_FILENAME), block_content(block)};
  Str src = block_src(block);
  FileStatus status = src.data ? read_src(block, role, file) : FILE_FOUND;
  Str lang = block_lang(block).data ? block_lang(block) : ending_of(src);
  if (status != FILE_FOUND || !lang.length || str_has_word(roles[role].languages, lang)) {
    return status;
  }
  Position start = src.data ? FIRST_POSITION : position_at(block->content.start);
  status = translate(file, start, role, lang);
  if (status == FILE_FOUND || status == FILE_NOT_YET) return status;
  // An ending that the host does not know says nothing about the language.
  if (!block_lang(block).data) return FILE_FOUND;
  report_foreign_language(block);
  return FILE_NONE;
}
