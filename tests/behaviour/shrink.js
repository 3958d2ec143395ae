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
    const changed = part => ({ steps, components: without(components, index, { ...component, ...part }) })
    if (component.children.length) yield changed({ children: [] })
    if (component.kind !== 'template') yield changed({ kind: 'template' })
    for (const children of smallerLists(component.children)) yield changed({ children })
  }
  for (const index of steps.keys()) yield { components, steps: without(steps, index) }
}

// `findFailing(apps)` resolves to the first of them that fails, if one does.
export async function shrink(app, findFailing) {
  for (let smaller; (smaller = await findFailing([...smallerApps(app)]));) app = smaller
  return app
}
