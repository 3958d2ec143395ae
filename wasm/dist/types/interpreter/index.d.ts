export function createInterpreter(compiler: Compiler): import("../page/evaluate.js").Evaluator;
import type { Compiler } from '../core/bridge.js';
