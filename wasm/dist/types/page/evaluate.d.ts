/**
 * @param {EvaluationOptions} options
 * @returns {Evaluator}
 */
export function createEvaluator(options: EvaluationOptions): Evaluator;
export function findNonce(): string | undefined;
export type EvaluationOptions = {
    /**
     * for injected scripts; by default, that of the page's own scripts
     */
    nonce?: string | undefined;
    /**
     * the way to try first; by default, a guess from the page
     */
    evaluate?: "script" | "eval" | undefined;
};
/**
 * Gives the render function.
 */
export type Factory = (Vue: object) => (...parameters: any[]) => any;
/**
 * Gives the function of `Vue` that has this body, or why there is none.
 */
export type Evaluator = (body: string) => Factory | SyntaxError;
/**
 * Gives nothing if the policy forbids it.
 */
export type Way = (nonce: string) => ((source: string) => Factory | SyntaxError) | undefined;
