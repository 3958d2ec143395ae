// The frame's end of a sandbox.

/** @param {(request: any) => unknown} answer */
export function answerRequests(answer) {
  addEventListener('message', ({ source, data }) => {
    if (source === parent) parent.postMessage({ reply: answer(data) }, '*')
  })
}

/** @param {unknown} event */
export function announce(event) {
  parent.postMessage({ event }, '*')
}
