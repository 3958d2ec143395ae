// Each fault of the official compiler: an input that shows it, and the edits that mend its
// packages' code. docs/vapor.md lists the same.
export const MENDS = {
  'the parser forgets the template before': {
    core: [['\tcurrentAttrEndIndex = -1;\n\tstack.length = 0;',
      'currentAttrEndIndex = -1; stack.length = inPre = 0; inVPre = tokenizer.inVPre = false;']],
  },
  'v-pre keeps the colon of a directive': {
    shownBy: '<p v-pre v-on:a="b"/>',
    core: [['if (currentProp.type === 7) currentProp.rawName = name;',
      `if (currentProp.type === 7) currentProp.rawName = name;
      else if (inVPre) currentProp.name = name;`]],
  },
  'v-pre keeps a <slot>': {
    shownBy: '<slot v-pre/>',
    vapor: [['node.type !== 1 || node.tag !== "slot"', 'node.type !== 1 || node.tagType !== 2']],
  },
  'a <Transition> with only comments is error 63': {
    shownBy: '<Transition><!----></Transition>',
    dom: [['if (hasMultipleChildren(node)) onError(', `const hasMany = hasMultipleChildren(node);
      if (!node.children.length) {
        return onError(createDOMCompilerError(63, { ...node.loc, source: "" }));
      }
      if (hasMany) onError(`]],
  },
  'v-model assigns to all of its target': {
    shownBy: '<input v-model="a(b).c">',
    vapor: [
      ['let hasMemberExpression = false;',
        'const hasMemberExpression = _vue_compiler_dom.unwrapTSNode(ast).type !== "Identifier";'],
      ['hasMemberExpression || (hasMemberExpression = ', 'void ('],
      ['\t} else return [[\n\t\tcontent,\n\t\t-3,\n\t\tloc\n\t]];',
        '} else return [content, assignment && ` = ${assignment}`];'],
    ],
  },
  'a shared member inside another is not replaced twice': {
    shownBy: '<p :id="a[b[c]].d" :title="a[b[c]].e"/>',
    vapor: [['replacements.sort((a, b) => b.start - a.start)', `replacements
      .filter((inner, at) => !replacements.some((outer, before) =>
        outer.start <= inner.start && inner.end <= outer.end &&
        (before < at || outer.end - outer.start > inner.end - inner.start)))
      .sort((a, b) => b.start - a.start)`]],
  },
  'a member with a variable of its expression stays there': {
    shownBy: '<p :id="a.map(b => c[b] + c[b])"/>',
    vapor: [
      ['let hasGlobalIdentifier = false;', 'let hasGlobalIdentifier = false, hasLocal = false;'],
      ['if ((0, _vue_shared.isGloballyAllowed)(id.name)) hasGlobalIdentifier = true;',
        `hasGlobalIdentifier ||= _vue_shared.isGloballyAllowed(id.name);
          hasLocal ||= id.role === "local";`],
      ['if (hasGlobalIdentifier) return;',
        'if (hasGlobalIdentifier) return; if (hasLocal) updatedVariable.add(memberExp);'],
    ],
  },
  'the variable of a shared expression captures no name': {
    shownBy: '<p :id="a()" :title="a()" :lang="a(1).b"/>',
    vapor: [
      ['getUniqueDeclarationName(genVarName(content), reservedNames);',
        '"\u01c2" + getUniqueDeclarationName(genVarName(content), reservedNames);'],
      ['getUniqueDeclarationName(genVarName(name), reservedNames);',
        '"\u01c2" + getUniqueDeclarationName(genVarName(name), reservedNames);'],
      ['reservedNames.delete(item.name);', 'reservedNames.delete(unmarked(item.name));'],
      ['contentB.length - contentA.length',
        'unmarked(contentB).length - unmarked(contentA).length'],
      ['function genVarName(exp) {', `const unmarked = text => text.replaceAll("\u01c2", "");
        function genVarName(exp) { exp = unmarked(exp);`],
      ['const varName = context.getUniqueLocalName(`_${name}`, varNames);',
        'const varName = context.getUniqueLocalName(`_${unmarked(name)}`, varNames);'],
    ],
  },
  'names have the scopes of JavaScript': {
    shownBy: '<p @click="a(function f() { f() })"/>',
    core: [
      ['const isLocal = !!knownIds[node.name];',
        'const isLocal = Boolean(node.role) && node.role !== "free";'],
      ['const isRefed = isReferencedIdentifier(node, parent, parentStack);',
        `const isRefed = (node.role === "free" || node.role === "local") &&
          node.name !== "arguments" && !(parent?.shorthand && parent.key === node);`],
    ],
    vapor: [
      ['___, isLocal) => {\n\t\t\tif (isLocal) {',
        '___) => { if (id.role === "parameter" && !(_.shorthand && _.key === id)) {'],
      // What is assigned to a `let` is not parsed again out of its place.
      ['rightExp.ast = parseExp(context, rightContent);', `
        const moved = (node) => {
          if (Array.isArray(node)) return node.map(moved);
          if (!node?.type) return node;
          const parts = Object.entries(node).map(([key, part]) => [key, moved(part)]);
          const place = { start: node.start - rightStart, end: node.end - rightStart };
          return { ...Object.fromEntries(parts), ...place, role: node.role };
        };
        rightExp.ast = moved(right);`],
      // In its own default, a name is the one from further out.
      ['const idMap = identifiers[raw];',
        'const idMap = identifiers[raw]?.filter(each => !each.isExpanding);'],
      ['} else return genExpression(replacement, context, assignment);', `} else {
        replacement.isExpanding = true;
        const code = genExpression(replacement, context, assignment);
        replacement.isExpanding = false;
        return [isShorthand && raw + ": ", ...code];
      }`],
      ['let name = raw;', `let name = raw;
        const isDefaulted = parent?.type === "AssignmentPattern" && parent.left === id;
        const holder = isDefaulted ? parentStack.at(-2) : parent;
        const isShorthand = holder?.type === "ObjectProperty" && holder.shorthand;`],
      ['if (parent && parent.type === "ObjectProperty" && parent.shorthand)', 'if (isShorthand)'],
      ['(0, _vue_compiler_dom.isStaticProperty)(parent) && parent.shorthand', 'isShorthand'],
      ['parent && (0, _vue_compiler_dom.isInDestructureAssignment)(parent, parentStack || [])',
        `isDefaulted || /Pattern|Rest/.test(parent?.type) && parent.right !== id ||
          parentStack?.at(-2)?.type === "ObjectPattern" && parent.value === id`],
    ],
  },
  'statements may be only a string or a comment': {
    shownBy: `<p @="'a';"/>`,
    core: [['root.body[0].type', 'root.body[0]?.type']],
    vapor: [['hasMultipleStatements ? "}" : ")"', `
      value.ast?.directives?.length === 0 && !value.ast.body.length && NEWLINE,
      hasMultipleStatements ? "}" : ")"`]],
  },
  'a plain <template> does not take the slots beside it': {
    shownBy: '<Foo><template #a/><template/></Foo>',
    vapor: [['node.tagType === 1 || context.options.isCustomElement(node.tag))) {',
      `node.tagType === 1 || context.options.isCustomElement(node.tag) ||
        node.tagType === 0 && node.tag === "template")) {`]],
  },
  'the variable of a v-for hides no component or directive': {
    shownBy: '<fruit v-for="fruit in a"/>',
    options: { bindingMetadata: { fruit: 'setup-const' } },
    vapor: [
      ...['tag', 'name'].map(name => [
        `genExpression((0, _vue_shared.extend)((0, _vue_compiler_dom.createSimpleExpression)(${
          name}, false), { ast: null }), context)`,
        `genAsset(${name}, context)`,
      ]),
      ['function genCreateComponent(', `function genAsset(content, context) {
        const aliases = context.identifiers[content];
        const isOfRow = /_for_(item|key|index)/.test(aliases?.[0]?.content ?? aliases?.[0]);
        if (isOfRow) context.identifiers[content] = [];
        const node = { ..._vue_compiler_dom.createSimpleExpression(content), ast: null };
        const code = genExpression(node, context);
        context.identifiers[content] = aliases;
        return code;
      }
      function genCreateComponent(`],
    ],
  },
  'a key in a pattern may be a number': {
    shownBy: '<Foo #="{ 0: a }">{{ a }}</Foo>',
    vapor: [
      ['else if (parent.computed) {', `
        else if (!parent.computed && !parent.key.name) path += "[" + parent.key.extra.raw + "]";
        else if (parent.computed) {`],
      ['JSON.stringify(p.key.name);', 'p.key.name ? JSON.stringify(p.key.name) : p.key.extra.raw;'],
    ],
  },
  'a directive with no name may have a modifier': {
    shownBy: '<p v-.a/>',
    core: [['currentProp.modifiers.push(exp);', 'currentProp.modifiers?.push(exp);']],
  },
  'a type in a pattern does not move the names after it': {
    shownBy: '<Foo #="[a = b as 1, c]">{{ c }}</Foo>',
    core: [['.includes(parent.type)) return this.skip();',
      '.includes(parent.type)) return parentStack.pop(), this.skip();']],
  },
  'v-text drops the comments among its children too': {
    shownBy: '<slot v-text="a"><!----></slot>',
    vapor: [['const transformComment = (node, context) => {',
      `const transformComment = (node, context) => {
        if (seen.get(context.root).has(node)) return;`]],
  },
  'v-text beside children leaves no variable undeclared': {
    shownBy: '<template v-text="a">{{ b }}</template>',
    vapor: [['context.dynamic.children[context.node.children.length] = {', `context.dynamic
      .children[Math.max(context.node.children.length, context.dynamic.children.length)] = {`]],
  },
  // Not a fault, but our parser has one node for a whole chain, so that it can be of any length.
  'the tail of a chain of conditionals is not shared': {
    shownBy: '<p :id="a ? b : c" :title="a ? b : c" :lang="d ? e : a ? b : c"/>',
    vapor: [['if (node.start != null && node.end != null) ranges.add(', `
      const isTail = arguments[2] === "alternate" && node.type === "ConditionalExpression" &&
        !node.extra?.parenthesized;
      if (!isTail && node.start != null && node.end != null) ranges.add(`]],
  },
  'an element has one condition and one loop': {
    shownBy: '<p v-if="a"/><p v-else v-if="b"/>',
    vapor: [['["else-if", "else"]);', '["if", "else-if", "else"]);'],
      ['const onExit = fn(node, prop, context);', `
      if (exitFns.length && prop.name !== "for") {
        context.options.onError(_vue_compiler_dom.createCompilerError(30, node.loc));
      }
      const onExit = !exitFns.length && fn(node, prop, context);`]],
  },
  'a name may be that of a member of Object.prototype': {
    shownBy: '<constructor v-toString><template #valueOf/></constructor>',
    dom: [
      ...['parent in onlyValidChildren', 'child in onlyValidParents',
        'parent in knownInvalidChildren', 'child in knownInvalidParents',
      ].map(test => [test, test.replace(/(\w+) in (\w+)/, 'Object.hasOwn($2, $1)')]),
    ],
    vapor: [
      ['bindingMetadata: _vue_shared.EMPTY_OBJ', 'bindingMetadata: { __proto__: null }'],
      ['bindingMetadata: {},', 'bindingMetadata: { __proto__: null },'],
      ['const resolvedOptions = (0, _vue_shared.extend)({}, options);', `
        const resolvedOptions = { ...options };
        if (options.bindingMetadata) {
          resolvedOptions.bindingMetadata = { __proto__: null, ...options.bindingMetadata };
        }`],
      ['directiveTransforms: (0, _vue_shared.extend)({},',
        'directiveTransforms: Object.assign({ __proto__: null },'],
      ['slots: {}', 'slots: { __proto__: null }'],
      ['const idMap = {};', 'const idMap = { __proto__: null };'],
    ],
  },
}
