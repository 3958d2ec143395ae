// People keep links. If one of these must change, the format needs a new version instead.
export const BARE = {
  template: '', mode: 'module', whitespace: 'condense', target: '3.5', vapor: false, ssr: false,
  prefixIdentifiers: false, hoistStatic: false, cacheHandlers: false, scopeId: false, inline: false,
  dev: true, comments: true, optimizeImports: false, isTS: false, inDom: false,
  delimiters: '{{ }}', customElements: '', bindings: '', data: '{}',
}
export const FULL = {
  template: '<p>[[ 你好 ]] 🎉???</p>', mode: 'function', whitespace: 'preserve', target: '3.0',
  vapor: false, ssr: true, prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true,
  scopeId: true,
  inline: true, dev: false, comments: false, optimizeImports: true, isTS: true, inDom: true,
  delimiters: '[[ ]]', customElements: 'x-*', bindings: '{"a":"data"}', data: '{"a":1}',
}
export const FULL_LINK = [
  'v1.eyJ0ZW1wbGF0ZSI6IjxwPltbIOS9oOWlvSBdXSDwn46JPz8_PC9wPiIsIm1vZGUiOiJmdW5jdGlvbiIsIndoaXRlc',
  '3BhY2UiOiJwcmVzZXJ2ZSIsInRhcmdldCI6IjMuMCIsInNzciI6dHJ1ZSwicHJlZml4SWRlbnRpZmllcnMiOnRydWUsI',
  'mhvaXN0U3RhdGljIjp0cnVlLCJjYWNoZUhhbmRsZXJzIjp0cnVlLCJzY29wZUlkIjp0cnVlLCJpbmxpbmUiOnRydWUsI',
  'mRldiI6ZmFsc2UsImNvbW1lbnRzIjpmYWxzZSwib3B0aW1pemVJbXBvcnRzIjp0cnVlLCJpc1RTIjp0cnVlLCJpbkRvb',
  'SI6dHJ1ZSwiZGVsaW1pdGVycyI6IltbIF1dIiwiY3VzdG9tRWxlbWVudHMiOiJ4LSoiLCJiaW5kaW5ncyI6IntcImFcI',
  'jpcImRhdGFcIn0iLCJkYXRhIjoie1wiYVwiOjF9In0',
].join('')
