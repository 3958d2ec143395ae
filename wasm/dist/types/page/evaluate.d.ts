/**
 * A page cannot read its policy, and each refused attempt is a violation report. So the first way
 * is guessed from how the page's own scripts got in, and a refused way is not tried again.
 * @param {EvaluationOptions} options
 * @returns {(code: string) => Factory | SyntaxError}
 */
export function createEvaluator({ nonce, evaluate }: EvaluationOptions): (code: string) => Factory | SyntaxError;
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
 * Gives nothing if the policy forbids it, and an error if the engine refuses the source.
 */
export type Way = (source: string, nonce?: string) => Factory | SyntaxError | undefined;
