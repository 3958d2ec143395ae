export function render(context: object, cache: unknown[]): import('vue').VNode
