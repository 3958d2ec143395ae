// The functions of Vue's runtime that generated code uses, and the set that one template needs.
#pragma once

#include "base/str.h"

// clang-format off
#define CLIENT_HELPERS(X) \
  X(TELEPORT, Teleport) X(SUSPENSE, Suspense) X(KEEP_ALIVE, KeepAlive) \
  X(BASE_TRANSITION, BaseTransition) X(TRANSITION, Transition) X(TRANSITION_GROUP, TransitionGroup) \
  X(FRAGMENT, Fragment) X(OPEN_BLOCK, openBlock) X(CREATE_BLOCK, createBlock) \
  X(CREATE_ELEMENT_BLOCK, createElementBlock) X(CREATE_VNODE, createVNode) \
  X(CREATE_ELEMENT_VNODE, createElementVNode) X(CREATE_COMMENT, createCommentVNode) \
  X(CREATE_TEXT, createTextVNode) X(CREATE_STATIC, createStaticVNode) \
  X(RESOLVE_COMPONENT, resolveComponent) X(RESOLVE_DYNAMIC_COMPONENT, resolveDynamicComponent) \
  X(RESOLVE_DIRECTIVE, resolveDirective) X(WITH_DIRECTIVES, withDirectives) \
  X(RENDER_LIST, renderList) X(RENDER_SLOT, renderSlot) X(CREATE_SLOTS, createSlots) \
  X(TO_DISPLAY_STRING, toDisplayString) X(MERGE_PROPS, mergeProps) \
  X(NORMALIZE_CLASS, normalizeClass) X(NORMALIZE_STYLE, normalizeStyle) \
  X(NORMALIZE_PROPS, normalizeProps) X(GUARD_REACTIVE_PROPS, guardReactiveProps) \
  X(TO_HANDLERS, toHandlers) X(CAMELIZE, camelize) X(TO_HANDLER_KEY, toHandlerKey) \
  X(SET_BLOCK_TRACKING, setBlockTracking) X(WITH_CTX, withCtx) X(WITH_MEMO, withMemo) \
  X(IS_MEMO_SAME, isMemoSame) X(V_MODEL_RADIO, vModelRadio) X(V_MODEL_CHECKBOX, vModelCheckbox) \
  X(V_MODEL_TEXT, vModelText) X(V_MODEL_SELECT, vModelSelect) X(V_MODEL_DYNAMIC, vModelDynamic) \
  X(WITH_MODIFIERS, withModifiers) X(WITH_KEYS, withKeys) X(V_SHOW, vShow)

#define SERVER_HELPERS(X) \
  X(SSR_INTERPOLATE, ssrInterpolate) X(SSR_RENDER_VNODE, ssrRenderVNode) \
  X(SSR_RENDER_COMPONENT, ssrRenderComponent) X(SSR_RENDER_SLOT, ssrRenderSlot) \
  X(SSR_RENDER_SLOT_INNER, ssrRenderSlotInner) X(SSR_RENDER_CLASS, ssrRenderClass) \
  X(SSR_RENDER_STYLE, ssrRenderStyle) X(SSR_RENDER_ATTRS, ssrRenderAttrs) \
  X(SSR_RENDER_ATTR, ssrRenderAttr) X(SSR_RENDER_DYNAMIC_ATTR, ssrRenderDynamicAttr) \
  X(SSR_RENDER_LIST, ssrRenderList) X(SSR_INCLUDE_BOOLEAN_ATTR, ssrIncludeBooleanAttr) \
  X(SSR_LOOSE_EQUAL, ssrLooseEqual) X(SSR_LOOSE_CONTAIN, ssrLooseContain) \
  X(SSR_RENDER_DYNAMIC_MODEL, ssrRenderDynamicModel) \
  X(SSR_GET_DYNAMIC_MODEL_PROPS, ssrGetDynamicModelProps) X(SSR_RENDER_TELEPORT, ssrRenderTeleport) \
  X(SSR_RENDER_SUSPENSE, ssrRenderSuspense) X(SSR_GET_DIRECTIVE_PROPS, ssrGetDirectiveProps)

// A page's templates use none of these.
#define FULL_PROFILE_HELPERS(X) \
  X(UNREF, unref) X(IS_REF, isRef) \
  X(WITH_SCOPE_ID, withScopeId) X(PUSH_SCOPE_ID, pushScopeId) X(POP_SCOPE_ID, popScopeId) \
  SERVER_HELPERS(X)

typedef enum {
  HELPER_NONE,
#define X(id, name) HELPER_##id,
  CLIENT_HELPERS(X)
  FULL_PROFILE_HELPERS(X)
#undef X
  // Room for the helpers that users' transforms bring.
  HELPER_FIRST_OF_USER,
  HELPER_COUNT = HELPER_FIRST_OF_USER + 32,
} Helper;
// clang-format on

// Helpers in order of first use. One whose uses drop to none loses its place.
typedef struct {
  uint32_t uses[HELPER_COUNT];
  uint8_t order[HELPER_COUNT];
  uint8_t count;
} HelperSet;

bool is_server_helper(Helper helper);

// What generated code calls it: `_openBlock`.
Str helper_alias(Helper helper);
static inline Str helper_name(Helper helper) { return str_from(helper_alias(helper), 1); }
void set_helper_alias(Helper helper, Str alias);

void helpers_add(HelperSet *set, Helper helper);
void helpers_remove(HelperSet *set, Helper helper);
void helpers_add_all(HelperSet *set, const HelperSet *more);
