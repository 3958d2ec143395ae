// The functions of Vue's runtime that Vapor's code uses.
#pragma once

#include "template/analysis/directives.h"

// clang-format off
// The first five are in the order of BuiltIn, and the next five in that of ModelKind.
#define RUNTIME_HELPERS(X) \
  X(VaporTeleport) X(Suspense) X(VaporKeepAlive) X(VaporTransition) X(VaporTransitionGroup) \
  X(applyRadioModel) X(applyCheckboxModel) X(applyTextModel) X(applySelectModel) \
  X(applyDynamicModel) X(applyVShow) \
  X(template) X(child) X(next) X(nthChild) X(txt) X(renderEffect) X(insert) X(setInsertionState) \
  X(unref) X(isRef) X(toDisplayString) X(camelize) X(toHandlerKey) X(toHandlers) X(extend) \
  X(setText) X(setElementText) X(setHtml) X(setClass) X(setClassName) X(setStyle) X(setValue) \
  X(setAttr) X(setProp) X(setDOMProp) X(setDynamicProps) X(setDynamicEvents) X(setBlockKey) \
  X(setStaticTemplateRef) X(setTemplateRefBinding) X(createTemplateRefSetter) \
  X(on) X(onBinding) X(delegate) X(delegateEvents) X(createInvoker) X(withModifiers) X(withKeys) \
  X(withVaporModifiers) X(withVaporKeys) X(withVaporDirectives) X(withOnce) \
  X(createIf) X(createFor) X(createForSlots) X(createSelector) X(createKeyedFragment) \
  X(createSlot) X(createComponent) X(createComponentWithFallback) X(createAssetComponent) \
  X(createDynamicComponent) X(createPlainElement) X(resolveComponent) X(resolveDynamicComponent) \
  X(resolveDirective) X(getRestElement) X(getDefaultValue)

typedef enum {
#define X(name) VUE_##name,
  RUNTIME_HELPERS(X)
#undef X
  VUE_COUNT,
} Runtime;
// clang-format on

_Static_assert(VUE_applyDynamicModel - VUE_applyRadioModel == MODEL_DYNAMIC, "as ModelKind");
