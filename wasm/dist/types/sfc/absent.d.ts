export const babelParse: any;
export const MagicString: any;
export const walk: any;
export const extractIdentifiers: any;
export const extractRuntimeEmits: any;
export const extractRuntimeProps: any;
export const inferRuntimeType: any;
export const isInDestructureAssignment: any;
export const isStaticProperty: any;
export const resolveTypeElements: any;
export const rewriteDefaultAST: any;
export const walkIdentifiers: any;
/** The official package has this class only in its declarations. */
export const ScriptCompileContext: any;
/** @type {Record<number, string>} Our messages depend on more than the code. */
export const errorMessages: Record<number, string>;
/** @type {Map<string, any>} It stays empty, since no result is kept. */
export const parseCache: Map<string, any>;
export function shouldTransformRef(): boolean;
