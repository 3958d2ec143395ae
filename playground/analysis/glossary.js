// One line on each name and number that the compiler writes.

/** @type {Record<string, string | undefined>} */
const HELPERS = {
  Fragment: 'Groups sibling vnodes without a wrapping element.',
  Teleport: 'Renders its children at another place in the document.',
  Suspense: 'Shows a fallback until the async components inside it are ready.',
  KeepAlive: 'Keeps a component\'s state while it is switched out.',
  BaseTransition: 'Runs enter and leave hooks, with no CSS of its own.',
  Transition: 'Animates one element as it enters and leaves.',
  TransitionGroup: 'Animates the items of a list as they enter, leave and move.',
  openBlock: 'Starts collecting the dynamic vnodes below, so that an update visits only those.',
  createBlock: 'Creates a vnode of any type, and gives it the dynamic vnodes since openBlock.',
  createElementBlock: 'Creates an element vnode, and gives it the dynamic vnodes since openBlock.',
  createVNode: 'Creates a vnode of any type: (type, props, children, patch flag, prop names).',
  createElementVNode: 'Creates an element vnode: (tag, props, children, patch flag, prop names).',
  createCommentVNode: 'Creates a comment, which also holds the place of a v-if that is false.',
  createTextVNode: 'Creates a text vnode, for text that stands beside elements.',
  createStaticVNode: 'Inserts a run of static elements from one string of HTML.',
  resolveComponent: 'Looks a component up by name, among the local and then the global ones.',
  resolveDynamicComponent: 'Turns the value of :is into a component or a tag.',
  resolveDirective: 'Looks a custom directive up by name.',
  resolveFilter: 'Looks a Vue 2 filter up by name.',
  withDirectives: 'Attaches directives to a vnode, as [directive, value, argument, modifiers].',
  renderList: 'Runs a v-for: one call for each item of an array, object, iterable or range.',
  renderSlot: 'Renders what the parent passed for a <slot>, or else the fallback.',
  createSlots: 'Adds the slots that depend on v-if or v-for to the fixed ones.',
  toDisplayString: 'Turns an interpolated value into text: nothing for null, JSON for an object.',
  mergeProps: 'Merges objects of props, joining their classes, styles and listeners.',
  normalizeClass: 'Turns a :class array or object into a string.',
  normalizeStyle: 'Turns a :style array into one object.',
  normalizeProps: 'Normalises class and style in props whose names are known only at run time.',
  guardReactiveProps: 'Copies a reactive object, so that using it as props cannot change it.',
  toHandlers: 'Turns the object of v-on="…" into onEvent props.',
  camelize: 'Turns kebab-case into camelCase, for a dynamic name with .camel.',
  capitalize: 'Upper-cases the first letter of a dynamic name.',
  toHandlerKey: 'Turns a dynamic event name into its prop: click becomes onClick.',
  setBlockTracking: 'Pauses or resumes block collection, so that updates skip v-once content.',
  pushScopeId: 'Gives the scoped-CSS attribute to the vnodes created from here on.',
  popScopeId: 'Stops giving the scoped-CSS attribute to new vnodes.',
  withScopeId: 'Wraps a render function, so that its vnodes get the scoped-CSS attribute.',
  withCtx: 'Wraps a slot, so that it renders as part of the component that wrote it.',
  unref: 'Reads a binding that may or may not be a ref.',
  isRef: 'Tells whether an assignment must go to .value or to the variable itself.',
  withMemo: 'Reuses the last vnode while the v-memo values stay the same.',
  isMemoSame: 'Tells whether a list item\'s v-memo values are unchanged.',
  vModelText: 'v-model for text inputs and textareas.',
  vModelRadio: 'v-model for radio buttons.',
  vModelCheckbox: 'v-model for checkboxes: a boolean, an array or a Set.',
  vModelSelect: 'v-model for <select>.',
  vModelDynamic: 'v-model for an input whose type is known only at run time.',
  vShow: 'v-show: switches display: none on and off.',
  withModifiers: 'Wraps a handler to apply modifiers such as .stop, .prevent and .self.',
  withKeys: 'Wraps a handler, so that it runs only for the listed keys.',
  ssrInterpolate: 'Turns a value into HTML-escaped text.',
  ssrRenderVNode: 'Writes a vnode as HTML, where the type is known only at run time.',
  ssrRenderComponent: 'Writes a child component as HTML.',
  ssrRenderSlot: 'Writes a slot or its fallback, between comments that hydration looks for.',
  ssrRenderSlotInner: 'Writes a slot or its fallback, with no comments around it.',
  ssrRenderClass: 'Turns a :class value into escaped attribute text.',
  ssrRenderStyle: 'Turns a :style value into escaped attribute text.',
  ssrRenderAttrs: 'Writes an object of props as HTML attributes.',
  ssrRenderAttr: 'Writes one attribute, or nothing if its value is null.',
  ssrRenderDynamicAttr: 'Writes an attribute whose name is known only at run time, if it is safe.',
  ssrRenderList: 'Runs a v-for on the server.',
  ssrIncludeBooleanAttr: 'Tells whether a boolean attribute is on: truthy, or the empty string.',
  ssrLooseEqual: 'Compares as v-model does, to mark a radio or an option as chosen.',
  ssrLooseContain: 'Searches an array as v-model does, to mark a checkbox as checked.',
  ssrRenderDynamicModel: 'Writes value or checked for a v-model input of unknown type.',
  ssrGetDynamicModelProps: 'Gives value or checked for a v-model input with v-bind="…".',
  ssrRenderTeleport: 'Writes teleported content to a buffer of its own.',
  ssrRenderSuspense: 'Writes the default slot of a <Suspense>.',
  ssrGetDirectiveProps: 'Asks a custom directive for its server-side attributes.',
  defineComponent: 'Returns the component\'s options as they are. It is there for TypeScript.',
  useModel: 'Runs a defineModel: a ref that reads a prop and emits its update.',
  useSlots: 'Runs a defineSlots: gives the slots that the parent passed.',
  useCssVars: 'Keeps the CSS variables of v-bind() on the root element up to date.',
  mergeModels: 'Adds the props or events of defineModel to the declared ones.',
  mergeDefaults: 'Adds default values to the declared props at run time.',
  createPropsRestProxy: 'Gives the rest of destructured props, and keeps them reactive.',
  withAsyncContext: 'Restores the current component after a top-level await.',
}

/** @type {Record<string, string | undefined>} */
const VARIABLES = {
  ctx: 'The component instance, through which the template reads its data, props and methods.',
  cache: 'An array for each instance, which keeps static vnodes and handlers between renders.',
  hoisted: 'A value that never changes, so it is made once, outside the render function.',
  push: 'Appends to the HTML that the server is writing.',
  attrs: 'The attributes that fall through from the parent to the root element.',
  sfc_main: 'The component\'s options, which the module exports.',
  sfc_render: 'The template, as a function that stands apart from setup.',
}

/** @type {{ names?: Record<string, string>, explainFlags?: (text: string) => string }} */
const vapor = {}

/** @type {(names: Record<string, string>, explainFlags: (text: string) => string) => void} */
export function addVaporTerms(names, explainFlags) {
  Object.assign(vapor, { names, explainFlags })
}

/** @param {string} text */
export const explainVaporFlag = text => vapor.explainFlags?.(text)

/** In the order of their bits, from 1 up. */
const PATCH_FLAGS = [
  ['TEXT', 'compare the text'],
  ['CLASS', 'compare the class'],
  ['STYLE', 'compare the style'],
  ['PROPS', 'compare the props listed next'],
  ['FULL_PROPS', 'compare all props, since their names can change'],
  ['NEED_HYDRATION', 'attach listeners or props when hydrating'],
  ['STABLE_FRAGMENT', 'the children never change order'],
  ['KEYED_FRAGMENT', 'match the children by key'],
  ['UNKEYED_FRAGMENT', 'match the children by position'],
  ['NEED_PATCH', 'visit it for its ref, directives or hooks'],
  ['DYNAMIC_SLOTS', 'update the component whenever its parent renders'],
  ['DEV_ROOT_FRAGMENT', 'a fragment only because of comments at the root'],
]

const SLOT_FLAGS = [
  'STABLE: these slots are always the same, so the parent\'s update can skip the child.',
  'DYNAMIC: these slots depend on v-if, v-for or outer variables, so the child updates too.',
  'FORWARDED: these slots pass on a <slot>, so they are as stable as the parent\'s are.',
]

/**
 * @param {number} flag
 * @returns {string[][]} the name and meaning of each part
 */
export function patchFlagParts(flag) {
  if (flag === -1) return [['CACHED', 'static, so made once and never compared (HOISTED in 3.0)']]
  if (flag === -2) return [['BAIL', 'leave the fast path and compare everything']]
  return PATCH_FLAGS.filter((_, bit) => flag & (1 << bit))
}

/** @param {number} flag */
export function explainPatchFlag(flag) {
  const parts = patchFlagParts(flag).map(([name, meaning]) => `${name}: ${meaning}`)
  return `${parts.join('; ') || 'Nothing to compare'}.`
}

/** @param {number} flag */
export function explainSlotFlag(flag) {
  return SLOT_FLAGS[flag - 1]
}

/** @param {string} identifier as in the code: `_openBlock`, `_hoisted_1` */
export function explainIdentifier(identifier) {
  const name = identifier.replace(/^_|_?\d+$/g, '')
  return [HELPERS, VARIABLES, vapor.names ?? {}].find(table => Object.hasOwn(table, name))?.[name]
}
