// vue-router for a download. A disk or a plain file server has no page at a route's own path.

import { createWebHashHistory } from 'vue-router'

export * from 'vue-router'
export const createWebHistory = () => createWebHashHistory()
