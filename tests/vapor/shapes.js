// Templates that could cost Vapor more than their size. See ../limits/shapes.js for the form.
const bound = (many, value) => `<div>${many(i => `<p :id="${value(i)}"/>`)}</div>`
const twice = (many, value) => bound(many, i => `${value(i)}" :title="${value(i)}`)

export const VAPOR_SHAPES = {
  'one name again and again': many => bound(many, i => `a + b${i}`),
  'repeated members': many => twice(many, i => `a.b${i}`),
  'repeated expressions': many => twice(many, i => `a${i} + b`),
  'repeated expressions within one': many =>
    `${twice(many, i => `a(${i})`)}<p :id="[${many(i => `a(${i}), `)}]"/>`,
  'repeated expressions of one name': many =>
    twice(many, i => `a${i.toString(2).padStart(17, 0).replace(/./g, bit => '+-'[bit] + ' ')}b`),
  'a chain of members': many => `<p :id="a${many(() => '.b')}" :title="a${many(() => '.b')}"/>`,
  'a chain of indices': many => `<p :id="a${many(() => '[b]')}"/>`,
  'attributes on one element': many => `<p${many(i => ` a${i}="x" :b${i}="y" @c${i}="z"`)}/>`,
  'props of one component': many => `<C${many(i => ` :b${i}="y" @c="z(${i})"`)}/>`,
  'adjacent interpolations': many => `<p>${many(i => `{{ a${i} }}`)}</p>`,
  'v-if siblings': many => `<div>${many(i => `<p v-if="a${i}">${i}</p><i/>`)}</div>`,
  'comments between branches': many => `<p v-if="a"/>${many(() => '<!---->')}<p v-else/>`,
  'stray v-else': many => `<div>${many(() => '<!----><p v-else/>')}</div>`,
  'distinct components': many => `<div>${many(i => `<Item${i} v-a${i}/>`)}</div>`,
  'named slots': many => `<List>${many(i => `<template #s${i}>x</template>`)}</List>`,
  'conditional slots': many =>
    `<List>${many(i => `<template #s${i} v-if="a"/><template #t v-else/>`)}</List>`,
  'names in scope': many =>
    `<List v-slot="{ ${many(i => `a${i}, `)} }">${bound(many, i => `a${i} + b`)}</List>`,
  'selectors in a row': many =>
    `<li v-for="a in b" :key="a.id">${bound(many, i => `c${i} === a.id`)}</li>`,
  'refs and events': many => `<div>${many(i => `<p ref="a${i}" @e${i}.delegate="b"/>`)}</div>`,
}
