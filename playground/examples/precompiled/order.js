import { unref as _unref, renderList as _renderList, Fragment as _Fragment, openBlock as _openBlock, createElementBlock as _createElementBlock, toDisplayString as _toDisplayString, createElementVNode as _createElementVNode, vModelText as _vModelText, withDirectives as _withDirectives, createCommentVNode as _createCommentVNode } from "../../vendor/vue.runtime.esm-browser.prod.js"

const _hoisted_1 = { class: "list" }
const _hoisted_2 = ["for"]
const _hoisted_3 = ["id", "onUpdate:modelValue"]
const _hoisted_4 = { class: "row" }
const _hoisted_5 = {
  key: 0,
  class: "grow"
}
const _hoisted_6 = {
  key: 1,
  class: "grow"
}

import { computed, reactive } from '../../vendor/vue.runtime.esm-browser.prod.js'


const _sfc_main = {
  __name: 'order',
  setup(__props) {

const items = reactive([
  { name: 'Coffee', price: 3, count: 2 },
  { name: 'Cake', price: 4, count: 1 },
])
const total = computed(() => items.reduce((sum, { price, count }) => sum + price * count, 0))
const clear = () => items.forEach(item => (item.count = 0))

return (_ctx, _cache) => {
  return (_openBlock(), _createElementBlock(_Fragment, null, [
    _createElementVNode("ul", _hoisted_1, [
      (_openBlock(true), _createElementBlock(_Fragment, null, _renderList(_unref(items), (item) => {
        return (_openBlock(), _createElementBlock("li", {
          key: item.name
        }, [
          _createElementVNode("label", {
            class: "grow",
            for: item.name
          }, _toDisplayString(item.name) + ", €" + _toDisplayString(item.price) + " each", 9, _hoisted_2),
          _withDirectives(_createElementVNode("input", {
            id: item.name,
            "onUpdate:modelValue": $event => ((item.count) = $event),
            type: "number",
            min: "0"
          }, null, 8, _hoisted_3), [
            [
              _vModelText,
              item.count,
              void 0,
              { number: true }
            ]
          ])
        ]))
      }), 128))
    ]),
    _createElementVNode("div", _hoisted_4, [
      (_unref(total))
        ? (_openBlock(), _createElementBlock("output", _hoisted_5, "Total: €" + _toDisplayString(_unref(total)), 1))
        : (_openBlock(), _createElementBlock("output", _hoisted_6, "Nothing ordered.")),
      _createElementVNode("button", { onClick: clear }, "Clear")
    ])
  ], 64))
}
}

}
export default _sfc_main
