/**
 * Gives a function that adds such members to an object. One getter serves all objects: V8 keeps a
 * getter in its old generation, so one that closed over a result would carry that result through
 * every minor collection.
 * @template State
 * @template {Record<string, unknown>} Members
 * @param {{ [Name in keyof Members]: (state: State) => Members[Name] } &
 *   Record<string, (state: State) => unknown>} computers
 * @returns {<Base extends object>(object: Base, state: State) => Base & Members}
 */
export function lazyMembers<State, Members extends Record<string, unknown>>(computers: { [Name in keyof Members]: (state: State) => Members[Name]; } & Record<string, (state: State) => unknown>): <Base extends object>(object: Base, state: State) => Base & Members;
