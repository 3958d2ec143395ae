// Under OPTION_ASSET_URLS: turns the addresses of pictures and the like into imports.
#pragma once

#include "template/tree/template.h"

typedef struct {
  Str base; // if not empty, a relative address is joined to this, and not imported
  bool includes_absolute;
  Str tags; // lines of "tag attribute attribute", where a tag may be "*"; absent for the defaults
} AssetUrlOptions;

// Set before each template.
extern AssetUrlOptions asset_url_options;

// Binds each such attribute of an element to what `Root.imports` imports for it.
void import_asset_urls(Root *root, Element *element);
