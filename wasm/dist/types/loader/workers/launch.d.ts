/** @typedef {{ address: string, isShared: boolean, isAddress: boolean }} Launch */
/** @param {Launch} launch */
export function exportsOf({ address, isShared, isAddress }: Launch): {
    default: string | ((options?: WorkerOptions) => Worker | SharedWorker);
};
export type Launch = {
    address: string;
    isShared: boolean;
    isAddress: boolean;
};
