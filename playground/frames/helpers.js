// All of Vue that a template's code, and the app around it, can use. The rest would add a fifth to
// the preview, which is a part of the first load.

export {
  BaseTransition, camelize, capitalize, createApp, createBlock, createCommentVNode,
  createElementBlock, createElementVNode, createSlots, createStaticVNode, createTextVNode,
  createVNode, defineComponent, Fragment, guardReactiveProps, h, isMemoSame, isRef, KeepAlive,
  mergeProps, normalizeClass, normalizeProps, normalizeStyle, openBlock, popScopeId, pushScopeId,
  renderList, renderSlot, resolveComponent, resolveDirective, resolveDynamicComponent,
  setBlockTracking, Suspense, Teleport, toDisplayString, toHandlerKey, toHandlers, Transition,
  TransitionGroup, unref, vModelCheckbox, vModelDynamic, vModelRadio, vModelSelect, vModelText,
  vShow, withCtx, withDirectives, withKeys, withMemo, withModifiers,
} from 'vue'
