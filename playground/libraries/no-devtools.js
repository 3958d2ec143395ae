// Stands in for @vue/devtools-api, which is larger than the libraries that call it.

export function setupDevtoolsPlugin() {}
