/**
 * All that `starts` lead to, each after what it leads to, as far as cycles allow.
 * @template Item
 * @param {Item[]} starts
 * @param {(item: Item) => Item[]} nextOf
 * @param {(item: Item) => unknown} [isLeftOut] nor is such an item followed
 * @returns {Item[]}
 */
export function postOrder<Item>(starts: Item[], nextOf: (item: Item) => Item[], isLeftOut?: (item: Item) => unknown): Item[];
