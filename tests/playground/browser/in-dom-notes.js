// A template, and then all that is said about it under in-DOM.
const ENDLESS = 'This tag never ends, so it was dropped with all that follows.'
  + ' Is a closing quote or a > missing?'

export const DOM_NOTES = [
  ['<p class=a>b<br/></p>', 'Only the spelling changed.'],
  [
    '<table><tbody><tr v-for="o in os">{{ o }}</tr></tbody></table>',
    'This text was moved out of the table: <tr> cannot hold text.',
  ],
  ['<p class="a" class="b"></p>', 'The second class was dropped: HTML keeps only the first.'],
  ['<b>a</b><p title="a>b</p><i>c</i>', ENDLESS],
  [
    '<p title="a>b</p><p class="c">d</p>',
    'The value of title runs on to the next quote. Is its own closing quote missing?',
  ],
  [
    '<p>{{ "<b>" }}</p>',
    '<b> was added inside <p>.', '<b starts a tag, even in an interpolation. Write &lt; for <.',
  ],
  ['<ul><li>One<li>Two</ul>', '<li> ends before this <li>: HTML closes it by itself.'],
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
]
