import * as vue from 'vue'
import { previewTemplates } from './template-preview.js'

previewTemplates(vue)
