export function toSteps(node: Node, scope: Scope): Steps;
export function toRun(node: Node, scope: Scope): Run;
/** @type {(run: Run) => Steps} */
export const asSteps: (run: Run) => Steps;
export type Run = (environment: Environment) => any;
export type Steps<Result = any> = (environment: Environment) => Generator<unknown, Result, any>;
import type { Node } from './tree.js';
import type { Scope } from './scope.js';
import type { Environment } from './scope.js';
