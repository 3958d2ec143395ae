// The words from which templates.js builds its templates. A repeated word is chosen more often.

const words = text => text.trim().split(/\s+/)
const phrases = text => text.trim().split(/\s+¦\s+/)

export const HTML_TAGS = words(`
  div div div div p p span span a b ul li h1 h2 button form label pre textarea title select option
  optgroup table tr td tbody caption template style script noscript iframe video x-a`)
export const VOID_TAGS = words('input input input br img hr col')
export const FOREIGN_TAGS = words(`
  svg svg svg g path foreignObject desc title math mi mtext mglyph annotation-xml`)
export const COMPONENTS = words(`
  Foo Foo Foo foo my-comp MyComp Foo.Bar foo.bar a-é Éa A_b a:b Div component Component`)
export const BUILT_INS = words(`
  Teleport teleport Suspense suspense KeepAlive keep-alive Transition Transition transition
  TransitionGroup transition-group BaseTransition base-transition`)

export const ATTRIBUTES = words(`
  id id class class class style style key key ref ref is name title value type href disabled hidden
  checked selected multiple for data-a aria-label foo-bar fooBar onclick onClick innerHTML
  textContent ref_for ref_key tag to appear persisted true-value false-value encoding viewBox
  xlink:href htmlFor className draggable é 1 onVnodeMounted modelValue`)
export const STATIC_ATTRIBUTES = words('id class class style title hidden disabled data-a value d')
export const VALUES = [
  ...phrases(`a ¦ a ¦ b ¦ foo ¦ a b ¦ 1 ¦ true ¦ vue:Foo ¦ vue:my-comp ¦ text/html ¦ checkbox ¦ é😀
    ¦ a&amp;b ¦ &lt ¦ &amp=1 ¦ &copy;&#x41; ¦ <b> ¦ {{ a }} ¦ it's ¦ \\ ¦ until-found ¦ _a`),
  '', ' ', ' a \n b ', '`${a}`', 'a\r\nb', '\u00a0', '\ud800', '"',
]
export const STYLES = [
  ...phrases(`color:red ¦ color: red; top: 0; ¦ a:b;a:c;d:e ¦ 2:a;1:b;c:d ¦ --aB: 1; fontSize: 2 ¦ :
    ¦ a ¦ a: ¦ ;; ¦ background: url(a;b:c) ¦ a: b /* c;d */; e: f ¦ content: '<&>' ¦ a:(;b:c`),
  '', ' a :\n b ',
]

// Attributes that act together, or that a tag treats in a way of its own.
const INPUT = phrases(`v-model="a" ¦ v-model="a" ¦ v-model.lazy.trim="a.b" ¦ v-model.number="foo"
  ¦ type="checkbox" ¦ type="radio" ¦ type="file" ¦ type="text" ¦ :type="b" ¦ type ¦ value="a"
  ¦ :value="b" ¦ true-value="a" ¦ :true-value="b" ¦ v-bind="c" ¦ :[a]="b"`)
const SELECT = phrases('v-model="a" ¦ v-model="a" ¦ multiple ¦ :value="b" ¦ value="a" ¦ v-bind="c"')
const DYNAMIC = phrases(':is="a" ¦ :is="a" ¦ is="Foo" ¦ :is ¦ is ¦ :is="\'p\'" ¦ is="vue:Foo"')
const TRANSITION = phrases('appear ¦ :appear="a" ¦ name="a" ¦ tag="ul" ¦ :tag="a" ¦ tag ¦ :tag')
export const OWN_ATTRIBUTES = new Map(Object.entries({
  'span': phrases('style="a:b" ¦ :style="a" ¦ v-show="b" ¦ class="a" ¦ :class="b"'),
  'input': INPUT,
  'x-a': INPUT,
  'textarea': SELECT,
  'select': SELECT,
  'option': phrases('value="a" ¦ :value="b" ¦ :value="1" ¦ selected ¦ :selected="a" ¦ value'),
  'component': DYNAMIC,
  'slot': phrases('name="a" ¦ :name="a" ¦ :name ¦ name ¦ :a-b="c" ¦ a-b="c" ¦ v-bind="a"'),
  'teleport': phrases('to="a" ¦ to="a" ¦ :to="a" ¦ to ¦ :to ¦ disabled ¦ :disabled="b"'),
  'transition': TRANSITION,
  'transitiongroup': TRANSITION,
  'transition-group': TRANSITION,
  'annotation-xml': phrases('encoding="text/html" ¦ encoding="application/xhtml+xml" ¦ encoding'),
}))
export const OWN_CHILDREN = new Map(Object.entries({
  select: words('option option optgroup template'),
  optgroup: words('option template'),
  table: words('tbody tr caption'),
  tr: words('td'),
  svg: FOREIGN_TAGS,
  math: words('mi mtext annotation-xml'),
  mi: words('mglyph malignmark b'),
  'annotation-xml': words('svg div mi'),
}))

export const EVENTS = words(`
  click click click keyup keydown keypress input foo-bar fooBar update:modelValue update:a-b
  vue:mounted vue:before-update vnode-mounted vnodeUpdated Click contextmenu é 1`)
export const EVENT_MODIFIERS = words(`
  stop prevent self ctrl shift alt meta exact left right middle once capture passive enter esc
  page-down native`)
export const BIND_MODIFIERS = words('camel prop attr sync')
export const MODEL_MODIFIERS = words('lazy trim number foo a-b')
export const CUSTOM_DIRECTIVES = words('v-foo v-foo v-foo v-my-dir v-my-dir v-é v-a_b v-is')
export const SLOT_NAMES = words('default default a a b foo-bar a.b fallback _ 1 é [a] [a.b] [item]')

export const NAMES = words('a a b c foo item item index count $event $slots Math undefined é')
export const SHORT_EXPRESSIONS = phrases(`a.b ¦ item.id ¦ a[b] ¦ a?.b ¦ foo() ¦ foo(item, $event)
  ¦ a + b ¦ !a ¦ a ? b : c ¦ a && item ¦ [a, 'b'] ¦ { a } ¦ { a: b, 'c-d': item } ¦ count++ ¦ a = b
  ¦ a = $event ¦ () => a ¦ v0 => foo(v0) ¦ async () => { await a } ¦ function () { a() } ¦ a < b
  ¦ a as T ¦ a! ¦ (a) ¦ Math.PI ¦ Date.now() ¦ a &amp;&amp; b ¦ $slots.a ¦ '😀' + a ¦ this.a ¦ a.item
  ¦ [a, b] = c ¦ ({ a } = b)`).concat(' a ', '\n  a\n  + b\n', '++\ncount', '`a${b}`')
// The official compiler runs these when it stringifies.
export const CONSTANTS = phrases(`1 ¦ 0 ¦ 1.5 ¦ 'a' ¦ 'a' ¦ '' ¦ '<&>' ¦ true ¦ false ¦ null
  ¦ 'a' + 'b' ¦ ['a', { b: true, c: 0 }] ¦ { color: 'red', fontSize: 1, '--aB': null } ¦ [1, [2]]
  ¦ { 2: 'a', 1: 'b' } ¦ ['a:b', { c: 'd' }] ¦ '\\n\\u00e9\\'' ¦ ' a ' ¦ 1.50 ¦ ('a') ¦ [null, '']
  ¦ [] ¦ {} ¦ '\\ud83d\\ude00'`)
export const UNFOLDED_CONSTANTS = phrases('1 + 1 ¦ -1 ¦ !0 ¦ undefined ¦ 1e3 ¦ `a` ¦ 1 ? 2 : 3')
  .concat('`a\rb`')
export const RARE_STATEMENTS = phrases(`namespace v0.v1 { a() }; ¦ abstract class v0 {};
  ¦ async () => { for await (a in b); } ¦ (class { m() { delete a; } })
  ¦ (class { m() { eval++; } }) ¦ (class { #v0; m() { delete this.#v0 } })`)
export const BAD_EXPRESSIONS = ['', ' ', ...phrases('a + ¦ a b ¦ ( ¦ class ¦ 1a ¦ a; ¦ // a ¦ \'')]
export const LOOP_HEADS = phrases(`item ¦ item ¦ item ¦ (item, index) ¦ (item, b, index)
  ¦ item, index ¦ { a, b } ¦ ({ a = c }, index) ¦ [a, b] ¦ (, index) ¦ (item, , index)
  ¦ () ¦ ( item )`)
export const SLOT_PARAMETERS = phrases('item ¦ { item } ¦ { a, b: c } ¦ { a = b } ¦ [a] ¦ { a }: T')

export const BLANKS = [' ', ' ', '\n', '\n  ', '  ', '\t', '\r\n', '\f', '\n\n']
export const TEXTS = [
  ...words(`a a text b. é 😀 &amp; &lt; &nbsp; &copy &notit; &#65; &#x1F600; &#0; &#128;
    &#xD800; &#32; &#10; &bogus; & < > " ' \\ $ { } }} &NotEqualTilde;`),
  'a b', ' a  b ', 'a\n b', '`${a}`', '\u00a0', '\u2028', '\0', '\udc00', '\ufeff',
]
export const COMMENTS = phrases('<!--a--> ¦ <!-- a & <b> --> ¦ <!----> ¦ <!--`${a}`\\-->')
export const BAD_MARKUP = phrases(`</p> ¦ </br> ¦ </div> ¦ </> ¦ </ a> ¦ </1> ¦ <p> ¦ <a
  ¦ <!--> ¦ <!---> ¦ <!-- ¦ <!--a--!> ¦ <!a> ¦ <!DOCTYPE html> ¦ <?a?> ¦ <![CDATA[a<b]]> ¦ {{
  ¦ <a b=" ¦ < ¦ </ ¦ <![CDATA[ ¦ {{}} ¦ {{ a ¦ <a/ b> ¦ </p a="b"> ¦ <constructor/> ¦ <?a`)
export const BAD_ATTRIBUTES = phrases(`v- ¦ : ¦ @ ¦ # ¦ . ¦ v-bind: ¦ v-on ¦ :[a ¦ :[a]b="c"
  ¦ =a ¦ a= ¦ a"b ¦ a=b"c ¦ a<b ¦ / ¦ :1c ¦ :[a] ¦ v-.a ¦ @.stop ¦ :a..b="c" ¦ v-for="a" ¦ v-for
  ¦ v-if ¦ v-else="a" ¦ v-else-if ¦ v-model ¦ v-show ¦ v-html ¦ v-text ¦ v-memo ¦ v-slot ¦ v-bind
  ¦ v-for="a in" ¦ v-for=" in a" ¦ a = "b" ¦ a="b"c ¦ v-if:a.b="c" ¦ v-pre:a ¦ v-bind.prop="a"
  ¦ :[]="a" ¦ v-constructor`)
