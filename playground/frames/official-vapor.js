// The official compiler of templates to Vapor's code.

import { compile } from '@vue/compiler-vapor'
import { version } from '@vue/compiler-vapor/package.json'
import { compareTemplates } from './compare-template.js'

compareTemplates(version, compile)
