export function hasHotRuntime(): boolean;
export class Components {
    /** Vue does not recover from an error in the middle of a patch. */
    hasThrown: boolean;
    /** @param {any} component */
    add(component: any): void;
    update(component: Component, isRestarted: boolean): void;
    /** Rejects with what a new version throws as Vue starts it, which Vue leaves unhandled. */
    rendered(): Promise<void>;
    #private;
}
export type Component = Record<string, any>;
export type HotRuntime = {
    createRecord: (id: string, component: Component) => void;
    rerender: (id: string, render: Function) => void;
    reload: (id: string, component: Component) => void;
};
