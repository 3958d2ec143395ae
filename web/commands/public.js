// The files of public/, which a site has at its top.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { listFiles, pathFrom } from './files.js'
import { note } from './report.js'

/** @import { Project } from './project/project.js' */

/** @type {(folder: string, withheld: string[]) => void} */
function tellWithheld(folder, withheld) {
  const paths = withheld.filter(name => !/(^|\/)\.(DS_Store|gitkeep|gitignore)$/.test(name))
    .map(name => pathFrom('.', join(folder, name)))
  if (paths.length) {
    note(`Dotfiles, and links out of the project, are not published: ${paths.join(', ')}`)
  }
}

/** @type {(project: Project) => import('./output.js').Output} */
export function readPublicFiles({ publicDir, folder }) {
  if (!publicDir) return new Map()
  const { files, withheld } = listFiles(publicDir, folder)
  tellWithheld(publicDir, withheld)
  return new Map(files.map(name => [name, readFileSync(join(publicDir, name))]))
}
