import * as vue from './helpers.js'
import { previewTemplates } from './template-preview.js'

previewTemplates(vue)
