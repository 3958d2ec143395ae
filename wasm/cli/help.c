#include "system.h"

#include "help.h"

// The build takes it from package.json.
#ifndef VERSION
#define VERSION "unknown"
#endif

_Noreturn void show_help(void) {
  puts("Usage: vuewasm [FLAG...] [FILE]\n"
       "       vuewasm [FLAG...] --out-dir FOLDER FILE|FOLDER...\n"
       "       vuewasm vendor|site|build [FLAG...]\n"
       "\n"
       "Compiles components, scripts and templates to ES modules. A .vue file is compiled whole.\n"
       "Any other text, and standard input, is a template: its module exports `render`.\n"
       "\n"
       "For a project, in Node; each has its own --help\n"
       "  vendor                          prepare its packages for a page with the loader\n"
       "  site                            write a folder whose sources run with no build\n"
       "  build                           compile and bundle it\n"
       "\n"
       "Output\n"
       "  -o, --out-dir FOLDER            write FOLDER/NAME.js, and NAME.css, for each FILE\n"
       "  --component                     leave out the .html files of a FOLDER\n"
       "  --shadow-styles                 keep styles in each component, as in a .ce.vue file\n"
       "  --source-map                    add a map: NAME.js.map, or else a comment\n"
       "  --ast                           give the transformed tree as JSON, not code\n"
       "  --parse-tree                    give the tree before any transform\n"
       "  -h, --help\n"
       "  -v, --version\n"
       "\n"
       "Reading the template\n"
       "  --whitespace condense|preserve  default: condense\n"
       "  --comments, --no-comments       default: keep them, unless --no-dev\n"
       "  --delimiters OPEN,CLOSE         default: {{,}}\n"
       "  --custom-element TAG,...        tags that are not components; * is any text\n"
       "  --is-ts                         read and write TypeScript\n"
       "  --expression-plugins typescript read TypeScript\n"
       "  --filename NAME                 the template's name; default: FILE\n"
       "\n"
       "Writing the code\n"
       "  --mode module|function          default: module\n"
       "  --no-dev                        write what Vue's production compiler writes\n"
       "  --target 3.5|3.0                3.0 is for Vue 3.0 and 3.1\n"
       "  --vapor                         for Vue 3.6; a component can also say so itself\n"
       "  --hoist-static                  create static content once\n"
       "  --cache-handlers                create event handlers once\n"
       "  --prefix-identifiers            in function mode, write _ctx.name and no `with`\n"
       "  --scope-id ID                   the attribute of scoped styles\n"
       "  --no-slotted                    the scoped styles have no :slotted()\n"
       "  --optimize-imports              bind imported helpers to constants\n"
       "  --runtime-module-name NAME      default: vue\n"
       "  --runtime-global-name NAME      default: Vue\n"
       "  --hmr                           accepted; changes nothing\n"
       "\n"
       "With a script\n"
       "  --binding-metadata NAME=TYPE,...  as in count=setup-ref,id=props-aliased:userId\n"
       "  --no-script-setup               the bindings are not from <script setup>\n"
       "  --inline                        write a function for setup() to return\n"
       "\n"
       "For the server\n"
       "  --ssr                           write ssrRender\n"
       "  --ssr-css-vars EXPRESSION       the variables of v-bind() in styles\n"
       "  --ssr-runtime-module-name NAME  default: vue/server-renderer\n"
       "\n"
       "Exit status: 0 for success, 1 for a faulty input, 2 for a wrong call.");
  exit(EXIT_SUCCESS);
}

_Noreturn void show_version(void) {
  puts(VERSION);
  exit(EXIT_SUCCESS);
}
