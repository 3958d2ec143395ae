// A classic script for a page that has Vue. Defines `runApps`, which mounts apps of apps.js, takes
// their steps, and gives for each a trace of all that the page could tell. It evaluates no code.
{
  const { Vue, document } = globalThis
  const HOOKS = [
    'beforeMount', 'mounted', 'beforeUpdate', 'updated', 'beforeUnmount', 'unmounted', 'activated',
    'deactivated',
  ]

  // Vue ignores an event that is no younger than its listener, so the clock must never stand still.
  let time = 0
  Date.now = () => ++time

  /** The state of the app that is running. */
  let run

  const log = (...parts) => {
    run.trace.push(parts.map(String).join(' '))
  }

  // An exception that escapes Vue can leave it unfit for other apps.
  function fail(error) {
    run.isWhole = false
    log('thrown', error.name)
  }

  // One that Vue handles can too: inside `v-once`, it turns off all blocks.
  function restoreBlocks() {
    const isTracking = () => (Vue.openBlock(), Vue.createElementBlock('p').dynamicChildren)
    while (!isTracking()) Vue.setBlockTracking(1)
  }

  function identity(object) {
    if (!object) return 'none'
    if (Array.isArray(object)) return object.map(identity).join()
    const target = object.$ ?? object
    if (!run.identities.has(target)) run.identities.set(target, run.identities.size)
    return `#${run.identities.get(target)}`
  }

  const spy = Object.fromEntries(HOOKS.slice(0, 6).map(hook => [hook, (element, binding) =>
    log('directive', hook, identity(element), binding.value, binding.oldValue, binding.arg)]))

  const behaviour = {
    props: ['a', 'b', 'modelValue', 'literal'],
    emits: ['ping'],
    data: () => ({
      n: 0, flag: true, text: 't', slot: 'head', event: 'click', list: [1, 2],
      box: { n: 0, text: '' },
    }),
    computed: {
      plain: () => run.plain,
      records() { return this.list.map(id => ({ id })) },
      handlers() { return [this.bump, this.bump] },
    },
    watch: { a: now => log('watch', now) },
    methods: {
      log,
      count: () => run.count++,
      bump() { this.n++ },
      noteRef: target => log('ref', identity(target)),
    },
    created() {
      Object.defineProperty(Vue.toRaw(this.box), 'bump', { value: () => this.box.n++ })
      run.instances.push(this)
    },
    ...Object.fromEntries(HOOKS.map(hook => [hook, function () { log(hook, identity(this)) }])),
  }

  // We report these and the full build does not, but both go on alike.
  const [SAME_KEY, MODEL_ON_SCOPE_VARIABLE] = [29, 43]
  const isProduction = Vue.createVNode.length > 0
  const isOnlyOurs = code => code === MODEL_ON_SCOPE_VARIABLE || (code === SAME_KEY && isProduction)

  // The full build keeps a faulty template too, and would not report it to a later app.
  function reject(reason) {
    run.isWhole = false
    log('INVALID', reason)
  }

  const compilerOptions = { onError: ({ code }) => isOnlyOurs(code) || reject(code), onWarn() {} }

  function define({ kind, template }) {
    if (kind === 'template') return { ...behaviour, template, compilerOptions }
    const draw = Vue.compile(template, compilerOptions)
    if (kind === 'from setup') return { ...behaviour, setup: () => draw }
    return { ...behaviour, render(...parameters) { return draw.apply(this, parameters) } }
  }

  function describe(node) {
    let text = identity(node)
    if (node.nodeType !== node.ELEMENT_NODE) return `${text}${node.nodeName}(${node.data})`
    text += `<${node.nodeName}`
    for (const name of node.getAttributeNames()) text += ` ${name}="${node.getAttribute(name)}"`
    if (node.nodeName === 'INPUT') text += ` ${node.value} ${node.checked}`
    text += '>'
    for (let child = node.firstChild; child; child = child.nextSibling) text += describe(child)
    return `${text}</>`
  }

  function observe() {
    log(describe(run.stage))
    for (const instance of run.instances) {
      for (const name in instance.$refs) log('$refs', name, identity(instance.$refs[name]))
    }
  }

  const nth = (items, number) => items[number % items.length]

  function type(input) {
    if (!input) return
    if (input.type === 'text') input.value += '!'
    else input.checked = !input.checked
    for (const name of ['input', 'change']) input.dispatchEvent(new Event(name))
  }

  const ACTIONS = {
    n: instance => instance.n++,
    flag: instance => (instance.flag = !instance.flag),
    text: instance => (instance.text += '+'),
    slot: instance => (instance.slot = instance.slot === 'head' ? 'foot' : 'head'),
    list: ({ list }, number) =>
      (number % 2 ? list.reverse() : list.splice(0, 1, list.at(-1) + 2, 0)),
    force: instance => instance.$forceUpdate(),
    plain(instance) {
      run.plain.list.reverse()
      run.plain.n++
      instance.$forceUpdate()
    },
    click(_, number) {
      const elements = [...run.stage.querySelectorAll(':scope > * *')].slice(0, 40)
      for (const element of elements.filter((_, index) => index % 2 === number % 2)) {
        element.dispatchEvent(new Event('click', { bubbles: true }))
      }
    },
    type: (_, number) => type(nth(run.stage.querySelectorAll('input'), number)),
  }

  async function play(components, steps) {
    const app = Vue.createApp(define(components[0]))
    app.config.errorHandler = error => log('error', error.name)
    app.config.warnHandler = () => {}
    app.directive('spy', spy)
    for (const component of components.slice(1)) app.component(component.tag, define(component))
    app.mount(run.stage.firstChild)
    await Vue.nextTick()
    observe()
    for (const [action, number] of steps) {
      log('step', action, number)
      ACTIONS[action](nth(run.instances, number), number)
      await Vue.nextTick()
      observe()
    }
    app.unmount()
  }

  // The official compiler crashes on `<template v-if>` around a lone `v-once`.
  function checkCompiles({ template }) {
    try {
      if (template.includes('v-once')) Vue.compile(template, compilerOptions)
    } catch (error) {
      reject(error.name)
    }
  }

  async function runApp({ components, steps }) {
    const stage = document.body.appendChild(document.createElement('div'))
    stage.hidden = true
    stage.append(document.createElement('main'), document.createElement('aside'))
    stage.lastChild.id = 'outside'
    const plain = { n: 0, text: '', list: [1, 2] }
    run = { stage, plain, trace: [], identities: new Map(), instances: [], count: 0 }
    globalThis._page = globalThis.pageGlobal = plain
    run.isWhole = true
    components.forEach(checkCompiles)
    await play(components, steps).catch(fail)
    restoreBlocks()
    stage.remove()
    return { trace: run.trace.join('\n'), isWhole: run.isWhole }
  }

  Math.tick = () => run.count++

  // Stops after an app that has failed, for the page to be loaded afresh.
  globalThis.runApps = async (json) => {
    // Within the task that a test starts, the browser would let `eval` past the page's policy.
    await new Promise(resolve => setTimeout(resolve))
    const traces = []
    let isWhole = true
    for (const app of JSON.parse(json)) {
      const result = await runApp(app)
      traces.push(result.trace)
      if (!(isWhole = result.isWhole)) break
    }
    return JSON.stringify({ traces, isWhole })
  }
}
