// Makes a failing app as small as it can be while it still fails.

const without = (items, index, ...instead) => items.toSpliced(index, 1, ...instead)

function* smallerLists(nodes) {
  for (const [index, node] of nodes.entries()) {
    yield without(nodes, index)
    if (!node.tag) continue
    yield without(nodes, index, ...node.children)
    for (const at of node.attributes.keys()) {
      yield without(nodes, index, { ...node, attributes: without(node.attributes, at) })
    }
    for (const children of smallerLists(node.children)) {
      yield without(nodes, index, { ...node, children })
    }
  }
}

function* smallerApps({ components, steps }) {
  for (const [index, component] of components.entries()) {
    const changed = part =>
      ({ steps, components: without(components, index, { ...component, ...part }) })
    if (component.children.length) yield changed({ children: [] })
    if (component.kind !== 'template') yield changed({ kind: 'template' })
    for (const children of smallerLists(component.children)) yield changed({ children })
  }
  for (const index of steps.keys()) yield { components, steps: without(steps, index) }
}

// `findFailing(apps)` resolves to the index of the first of them that fails, or to -1.
export async function shrink(app, findFailing) {
  // Cuts that did not help are tried again only when no later one does.
  for (let skipped = 0; ;) {
    const candidates = [...smallerApps(app)].slice(skipped)
    const at = await findFailing(candidates)
    if (at < 0 && !skipped) return app
    skipped = at < 0 ? 0 : skipped + at
    app = candidates[at] ?? app
  }
}
