import { createVaporApp } from 'vue'
import App from './App.vue'

createVaporApp(App).mount('#app')
