// Compiling with a transform that drops an attribute, and how its time grows with the template.
import { compile } from 'vuewasm'
import { production } from '../support/reference.js'
import { templates } from './inputs.js'
import { compileAll, figure, interleave, MODULE, QUIET, throughput, timeRow } from './measure.js'

const nodeTransforms = [(node) => {
  if (node.type !== 1) return
  const index = node.props.findIndex(({ type, name }) => type === 6 && name === 'class')
  if (index >= 0) node.props.splice(index, 1)
}]

const MODES = { 'module': MODULE, 'default options': QUIET, 'SSR': { ...QUIET, ssr: true } }

const SHAPES = {
  'siblings': count => '<p class="a">{{ b }}</p>'.repeat(count),
  'branches, for the server': count =>
    `<p v-if="a"/>${'<p v-else-if="a" class="b"/>'.repeat(count)}`,
  'attributes': count =>
    `<p class="a" ${Array.from({ length: count }, (_, n) => `:a${n}="b"`).join(' ')}/>`,
}

export default async function* rows() {
  const inputs = templates.filter((_, index) => index % 3 === 0)
  const show = throughput(Buffer.byteLength(inputs.join('')))
  for (const [name, { ssr, ...given }] of Object.entries(MODES)) {
    const options = { ...given, nodeTransforms }
    const times = await interleave({
      ours: compileAll(compile, inputs, { ...options, ssr, dev: false }),
      official: compileAll(production[ssr ? 'ssr' : 'dom'].compile, inputs, options),
    }, { warmUpMs: 1000, seconds: 5 })
    const measure = `Node, dropping an attribute: ${name}`
    yield timeRow({ measure, times, peer: 'official', show })
  }
  for (const [name, shape] of Object.entries(SHAPES)) {
    const options = { ...MODULE, nodeTransforms, ssr: name.endsWith('server') }
    const { small, large } = await interleave({
      small: compileAll(compile, Array(10).fill(shape(1000)), options),
      large: compileAll(compile, [shape(10000)], options),
    })
    const ours = `${figure(10 * large / small)}× the time`
    yield { measure: `With a transform, 10 times the ${name}`, ours }
  }
}
