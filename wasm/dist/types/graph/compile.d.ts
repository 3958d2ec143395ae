export function compileFully(compiler: Compiler, text: string, options: UnitOptions, supplier: Supplier): Steps<Unit>;
export type Refusal = {
    refusal: string;
};
/**
 * A `UnitHost` that answers with a promise where that says 'later'.
 */
export type Supplier = {
    read: (request: FileRequest) => Awaitable<SourceFile | Refusal | undefined>;
    translate?: ((request: TranslationRequest) => Awaitable<{
        code: string;
    } | undefined>) | undefined;
};
import type { Compiler } from '../core/bridge.js';
import type { UnitOptions } from '../core/unit.js';
import type { Unit } from '../core/unit.js';
import type { Steps } from './steps.js';
import type { FileRequest } from '../core/unit.js';
import type { SourceFile } from '../core/diagnostic.js';
import type { Awaitable } from './steps.js';
import type { TranslationRequest } from '../core/unit.js';
