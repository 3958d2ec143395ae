// The fresh pages again, on a slow phone. Loopback flatters a larger download.
import { projectRows } from './loader.js'
import { pickTemplates, startupRow, timeTemplates } from './startup.js'

// The network's delays are exact, so few rounds are enough.
const HOW = { rounds: 3, isThrottled: true }

export default async function* rows() {
  const sample = await pickTemplates()
  const many =
    await timeTemplates(sample, ['full', 'lean', 'official', 'twoTags', 'fullBuild'], HOW)
  yield startupRow(`Slow phone: compile ${sample.length} templates`,
    many.full, 'official', many.official)
  yield startupRow('  the same with runtime.wasm', many.lean, 'official', many.official)
  yield startupRow('  two script tags, to mounted app', many.twoTags, 'full build', many.fullBuild)
  const few = await timeTemplates(sample.slice(0, 3), ['twoTags', 'fullBuild'], HOW)
  yield startupRow('  the same with 3 templates', few.twoTags, 'full build', few.fullBuild)
  yield* projectRows('Slow phone: mount 20 components', 20, HOW)
}
