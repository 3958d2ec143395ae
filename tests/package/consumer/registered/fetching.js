import * as Vue from 'vue'
import { init } from 'vuewasm'
import { install } from 'vuewasm/runtime'

window.messages =
  Promise.all([init(), install(Vue)].map(call => call.catch(error => error.message)))
