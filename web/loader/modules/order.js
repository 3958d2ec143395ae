/**
 * All that `starts` lead to, each after what it leads to, as far as cycles allow.
 * @template Item
 * @param {Item[]} starts
 * @param {(item: Item) => Item[]} nextOf
 * @param {(item: Item) => unknown} [isLeftOut] nor is such an item followed
 * @returns {Item[]}
 */
export function postOrder(starts, nextOf, isLeftOut = () => false) {
  const [seen, items] = [new Set(), /** @type {Item[]} */ ([])]
  /** @type {{ item?: Item, rest: Iterator<Item> }[]} */
  const path = [{ rest: starts.values() }]
  for (let step; (step = path.at(-1));) {
    const { done, value: item } = step.rest.next()
    if (done) {
      if (step.item) items.push(step.item)
      path.pop()
    } else if (!seen.has(item) && !isLeftOut(item)) {
      seen.add(item)
      path.push({ item, rest: nextOf(item).values() })
    }
  }
  return items
}
