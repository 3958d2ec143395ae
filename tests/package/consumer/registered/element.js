import { defineCustomElement } from 'vue'

// The page has such an element already, so this compiles at once.
customElements.define('x-sum', defineCustomElement({ template: '<b>{{ 1 + 2 }}</b>' }))
