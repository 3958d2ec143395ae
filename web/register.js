// `vuewasm/register`: importing it makes `vue` compile templates. scripts/build-global.js puts
// runtime.wasm in place of EMBEDDED_MODULE, so that a bundler has no file to find.
/* global EMBEDDED_MODULE */
import * as Vue from 'vue'
import { embeddedCompiler } from './page/start.js'
import { createEvaluator } from './page/evaluate.js'
import { rethrowModuleError } from './core/policy.js'
import { register } from './page/register.js'

function startCompiler() {
  try {
    // @ts-expect-error the build defines it
    return embeddedCompiler(EMBEDDED_MODULE)
  } catch (error) {
    return rethrowModuleError(error)
  }
}

// Vue gives its feature flags their defaults with its first renderer. A custom element reads one
// before that, and would fail wherever the bundler has not defined them.
Vue.createRenderer(/** @type {any} */ ({}))

/** @type {import('./page/register.js').CompileToFunction} what Vue's full build exports as this */
export const compile = register({ compiler: startCompiler(), evaluate: createEvaluator({}), Vue })
