#include "base/words.h"

// clang-format off
#define NAMES_WITH_HTML_TAG \
  "a abbr address area article aside audio b base bdi bdo blockquote body br button canvas " \
  "caption cite code col colgroup data datalist dd del details dfn dialog div dl dt em embed " \
  "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i " \
  "iframe img input ins kbd label legend li link main map mark menu meta meter nav noscript " \
  "object ol optgroup option output p param picture pre progress q rp rt ruby s samp script " \
  "section select small source span strong style sub summary sup table tbody td template " \
  "textarea tfoot th thead time title tr track u ul var video wbr"

#define NAMES_WITH_SVG_TAG \
  "animate animateMotion animateTransform circle clipPath color-profile defs desc discard " \
  "ellipse feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix " \
  "feDiffuseLighting feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB " \
  "feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset " \
  "fePointLight feSpecularLighting feSpotLight feTile feTurbulence filter foreignObject g " \
  "hatch hatchpath image line linearGradient marker mask mesh meshgradient meshpatch meshrow " \
  "metadata mpath path pattern polygon polyline radialGradient rect set solidcolor stop svg " \
  "switch symbol text textPath title tspan unknown use view"

#define NAMES_WITH_MATH_TAG \
  "annotation annotation-xml maction maligngroup malignmark math menclose merror mfenced " \
  "mfrac mfraction mglyph mi mlabeledtr mlongdiv mmultiscripts mn mo mover mpadded mphantom " \
  "mprescripts mroot mrow ms mscarries mscarry msgroup msline mspace msqrt msrow mstack " \
  "mstyle msub msubsup msup mtable mtd mtext mtr munder munderover none semantics"

#define NAMES_WITH_VOID_TAG \
  "area base br col embed hr img input link meta param source track wbr"

// These hold HTML inside MathML.
#define NAMES_WITH_MATH_TEXT_TAG \
  "mi mn mo ms mtext"

// JavaScript's globals that templates may use.
#define NAMES_WITH_GLOBAL \
  "Array BigInt Boolean Date Error Infinity Intl JSON Map Math NaN Number Object RegExp Set " \
  "String Symbol console decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite " \
  "isNaN parseFloat parseInt undefined"

#define NAMES_WITH_VNODE_HOOK \
  "onVnodeBeforeMount onVnodeBeforeUnmount onVnodeBeforeUpdate onVnodeMounted " \
  "onVnodeUnmounted onVnodeUpdated"

#define NAMES_WITH_ENDS_PARAGRAPH \
  "address article aside blockquote center details dialog dir div dl fieldset figure footer " \
  "form h1 h2 h3 h4 h5 h6 header hgroup hr li main menu nav ol p pre section table ul"

#define NAMES_WITH_ENDS_SVG \
  "b blockquote br code dd div dl dt em embed h1 h2 h3 h4 h5 h6 hr i img li menu meta ol p " \
  "pre ruby s small span strong sub sup table u ul var"

#define NAMES_WITH_HEADING \
  "h1 h2 h3 h4 h5 h6"

#define NAMES_WITH_NOT_IN_ITSELF \
  "a button form li"

#define NAMES_WITH_LIMITS_CHILDREN \
  "colgroup head iframe optgroup option script select style table tbody textarea tfoot thead " \
  "title tr"

#define NAMES_WITH_LIMITS_PARENTS \
  "area body caption col colgroup dd dt figcaption head html summary tbody td tfoot th thead " \
  "tr"

// The HTML parser opens these again after an end tag that closed them on its way.
#define NAMES_WITH_FORMATTING_TAG \
  "a b big code em font i nobr s small strike strong tt u"

// The end tag of an element around these does not close them.
#define NAMES_WITH_NEEDS_END_TAG \
  "button fieldset iframe noscript object script select style table template textarea title"

// The void ones are left out.
#define NAMES_WITH_INLINE_TAG \
  "a abbr acronym b bdi bdo big button canvas cite code data datalist del dfn em i iframe ins " \
  "kbd label map mark meter noscript object output picture progress q ruby s samp script " \
  "select small span strong sub sup svg textarea time tt u var video"
// clang-format on

#define SPELLING(id, spelling) spelling " "
#define NAMES_WITH(trait) NAMES_WITH_##trait "\n"

const char known_names[] = WORDS(SPELLING) "\n" TRAITS(NAMES_WITH);
