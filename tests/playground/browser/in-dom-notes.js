// A template, and then all that is said about it under in-DOM.
const REST = 'The rest of the page ended up inside the app’s own element.'
const OWN = (tag, name) => `<${tag}> became <${name}>, the browser’s own element, and not your`
  + ` component. Give it a name like <my-${tag.toLowerCase()}>.`

export const DOM_NOTES = [
  ['<p class=a>b<br/></p>', 'Only the spelling changed.'],
  [
    '<table><tbody><tr v-for="o in os">{{ o }}</tr></tbody></table>',
    '<tr> cannot hold “{{ o }}”, so HTML moved that before the table.',
  ],
  ['<p class="a" class="b"></p>', 'The second class was dropped: HTML keeps only the first.'],
  [
    '<b>a</b><p title="a>b</p><i>c</i>',
    'This tag never ends, so it swallows what follows. Is a closing quote or a > missing?',
  ],
  [
    '<p title="a>b</p><p class="c">d</p>',
    'The value of title runs on to the next quote. Is its own closing quote missing?',
  ],
  [
    '<p>{{ "<b>" }}</p>',
    '<b> was added inside <p>.', '<b starts a tag, even in an interpolation. Write &lt; for <.',
  ],
  [
    '<ul><li>One<li>Two</ul>',
    '<li> ends before <li>: HTML closes one <li> where the next one starts.',
  ],
  [
    '<p :[attrName]="a"></p>',
    ':[attrName] was lower-cased to :[attrname]. Give the variable a name in lower case.',
  ],
  ['<svg :viewBox="a"></svg>', ':viewBox was lower-cased to :viewbox. Write :view-box.camel.'],
  [
    '<my-box :myProp="a" #myName></my-box>',
    ':myProp was lower-cased to :myprop. Write :my-prop.',
    '#myName was lower-cased to #myname. Give the slot a name in lower case, here and in <slot>.',
  ],
  [
    '<DIV tabIndex="0"></DIV>',
    '<DIV> became <div>: HTML ignores the case of names.', 'tabIndex was lower-cased to tabindex.',
  ],
  [
    '<p>a</p><!x>',
    'The browser reads this differently from Vue’s own parser, so the code is not the same.',
  ],
  [
    '<button>a<button>b</button></button>',
    '<button> ends before <button>: HTML closes one <button> where the next one starts.',
  ],
  [
    '<a><div><a>b</a></div></a>',
    '<a> ends before <div>: HTML closes one <a> where the next one starts.',
    '<a> was repeated inside <div>.',
  ],
  [
    '<p><b>a</b>\n<div>b</div>c</p>',
    '<p> was added.', '<p> ends before <div> and “c”: HTML closes it at the <div> in line 2.',
  ],
  [
    '<my-card><p>Text</my-card><footer></footer>',
    '<footer> ended up inside <my-card>. No end tag closes <p>.',
  ],
  ['<p><b>a</p>', 'The rest of the page ended up inside <b>. No end tag closes <b>.'],
  ['<div><p>a</p>', `${REST} No end tag closes <div>.`],
  [
    '<main><table></main><p>a</p>',
    '<p> ended up inside <main>. No end tag closes <table>.',
    `${REST} No end tag closes <table>.`,
  ],
  ['<p>a</p><!-- b', 'This comment never ends, so it swallows the rest of the page. Write -->.'],
  [
    '<p>a</p></div><p>b</p>',
    'The app’s own element ends before <p>: HTML closes it at the </div> in line 1.',
    'A </div> too many ends the app’s own element.',
  ],
  ['<Image>a</Image>', OWN('Image', 'img'), '<Image> ends before “a”: HTML’s <img> holds nothing.'],
  ['<Link>a</Link>', OWN('Link', 'link'), '<Link> ends before “a”: HTML’s <link> holds nothing.'],
  ['<Button>a</Button>', OWN('Button', 'button')],
  [
    '<textarea/><p>a</p>',
    '<textarea /> is not closed: HTML ignores a self-closing slash. Write </textarea>.',
    '<p> was read as text: HTML’s <textarea> holds no tags.',
    '“a” ended up inside <textarea>. No end tag closes <textarea>.',
    `${REST} No end tag closes <textarea>.`,
  ],
  [
    '<p><template shadowrootmode="open"></template></p>',
    '<template> became a shadow root, which is no part of the markup.',
  ],
  ['<noscript><b></b></noscript>', '<b> was read as text: HTML’s <noscript> holds no tags.'],
]
