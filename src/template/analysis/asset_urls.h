// Under OPTION_ASSET_URLS: turns the addresses of pictures and the like into imports.
#pragma once

#include "template/tree/template.h"

// Binds each such attribute of an element to what `Root.imports` imports for it.
void import_asset_urls(Root *root, Element *element);
