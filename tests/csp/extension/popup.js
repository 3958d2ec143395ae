window.Vue.createApp({ data: () => ({ count: 0 }) }).mount('#app')
