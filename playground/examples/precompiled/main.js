// @ts-expect-error The site has this file, and the sources do not.
import { createApp } from '../../vendor/vue.runtime.esm-browser.prod.js'
import Order from './order.js'

createApp(Order).mount('#app')
