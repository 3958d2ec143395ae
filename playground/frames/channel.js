// The frame's end of a sandbox.

/** @param {(request: any) => unknown} answer if it fails, the reply is `{ error }` */
export function answerRequests(answer) {
  addEventListener('message', async ({ source, data }) => {
    if (source !== parent) return
    try {
      parent.postMessage({ reply: await answer(data) }, '*')
    } catch (error) {
      parent.postMessage({ reply: { error: { message: String(error) } } }, '*')
    }
  })
}

/** @param {unknown} event */
export function announce(event) {
  parent.postMessage({ event }, '*')
}
