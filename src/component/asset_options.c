#include "transform/asset_urls.h"

AssetUrlOptions asset_url_options;
