// Whether the page's Content Security Policy rules out `<style>`. Trying one would tell too, but
// the browser would report that to the site's owner on every visit.

/** @param {string} policy */
function forbids(policy) {
  const directives = policy.toLowerCase().split(';').map(directive => `${directive.trim()} `)
  const sources = ['style-src-elem ', 'style-src ', 'default-src ']
    .map(name => directives.find(directive => directive.startsWith(name))).find(Boolean)
  return sources !== undefined && !/'(nonce-|unsafe-inline')/.test(sources)
}

/** False where it cannot tell. */
export async function forbidsStyleElements() {
  const tags = document.querySelectorAll('head > meta[http-equiv="content-security-policy" i]')
  const policies = [...tags].map(tag => `${tag.getAttribute('content')}`)
  // A page cannot see its own headers but by asking again. A policy there hides its nonces.
  const hasHeader = [...document.scripts].some(tag => tag.nonce && !tag.getAttribute('nonce'))
  if (hasHeader && location.protocol.startsWith('http')) {
    const response = await fetch(location.href, { method: 'HEAD' }).catch(() => undefined)
    policies.push(...response?.headers.get('content-security-policy')?.split(',') ?? [])
  }
  return policies.some(forbids)
}
