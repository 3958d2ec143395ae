// A template that is written in a page reaches Vue only after the browser has parsed and reprinted
// it. `innerHTML` is no stand-in for that: it has shortcuts, and no page around it.

/**
 * A page that runs scripts reads `<noscript>` as text. A document with no window does not, but it
 * reads these two in just that way.
 */
const LIKE_NOSCRIPT = ['noembed', 'noframes']

const SHADOW_ROOTS = 'template:is([shadowrootmode="open" i], [shadowrootmode="closed" i])'

/** @param {Element} template which a page makes the shadow root of its parent, if it can */
function takeShadowRoot(template) {
  try {
    template.parentElement?.attachShadow({ mode: 'open' })
    template.remove()
  } catch {
    // It stays a template, in a page too.
  }
}

/**
 * No script runs in the content of a `<template>`, so there the text of a `<noscript>` is escaped.
 * @param {ParentNode} root
 * @param {string} name that stands in for it
 */
function escapeInTemplates(root, name) {
  for (const { content } of root.querySelectorAll('template')) {
    for (const element of content?.querySelectorAll(name) ?? []) {
      const { textContent } = element
      const holder = Object.assign(document.createElement('p'), { textContent })
      if (element instanceof HTMLElement) element.textContent = holder.innerHTML
    }
    if (content) escapeInTemplates(content, name)
  }
}

/**
 * Parses a whole page in a document with no window, where nothing runs and nothing loads.
 * @param {string} markup all that follows the start tag of the app's element
 */
export function parsePage(markup) {
  const spare = LIKE_NOSCRIPT.find(name => !markup.toLowerCase().includes(name)) ?? 'noscript'
  const renamed = markup.replace(/(?<=<\/?)noscript(?=[\s/>])/gi, spare)
  const page = `<!doctype html><body><div>${renamed}`
  const { body } = new DOMParser().parseFromString(page, 'text/html')
  body.querySelectorAll(SHADOW_ROOTS).forEach(takeShadowRoot)
  if (renamed !== markup) escapeInTemplates(body, spare)
  return {
    body,
    app: /** @type {Element} */ (body.firstElementChild),
    /** @param {string} text from this page */
    restoreNames: text => text.replaceAll(spare, 'noscript'),
  }
}

/** @param {string} template */
export function passThroughDom(template) {
  const { app, restoreNames } = parsePage(`${template}</div>`)
  return restoreNames(app.innerHTML)
}
