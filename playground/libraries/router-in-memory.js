// vue-router for the preview, whose frame has no address to keep a route in.

import { createMemoryHistory } from 'vue-router'

export * from 'vue-router'
export const createWebHistory = () => createMemoryHistory()
export const createWebHashHistory = createWebHistory
