import { createApp } from 'vue'
import { compile } from 'vuewasm/register'

const element = document.querySelector('#app')
createApp({
  template: `${element.innerHTML} <by-hand />`,
  components: { ByHand: { render: compile('compiled') } },
}).mount(element)
