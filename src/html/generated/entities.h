// Written by scripts/generate-entities.js. The data is the HTML Standard's, by way of the
// `entities` package by Felix Böhm and `character-entities` by Titus Wormer: see LICENSE.
// clang-format off
#pragma once

#define COMMON_LEGACY_ENTITIES \
  "nbsp \302\240 lt \074 gt \076 amp \046 quot \042 times \303\227 copy \302\251 reg \302\256 laquo" \
  " \302\253 raquo \302\273 middot \302\267 deg \302\260 yen \302\245"

#define COMMON_ENTITIES \
  "apos \047 bull \342\200\242 emsp \342\200\203 ensp \342\200\202 hellip \342\200\246 larr \342\206\220 ldquo " \
  "\342\200\234 lsquo \342\200\230 mdash \342\200\224 ndash \342\200\223 rarr \342\206\222 rdquo \342\200\235 rsquo \342" \
  "\200\231"

#define WINDOWS_1252 {8364, 129, 8218, 402, 8222, 8230, 8224, 8225, 710, 8240, 352, 8249, 338, 141, 381, 143, 144, 8216, 8217, 8220, 8221, 8226, 8211, 8212, 732, 8482, 353, 8250, 339, 157, 382, 376}

#define ENTITY_TABLE \
  "\011Tab\001NewLine\027excl\001QUOT\041\000quot\041\001num\001dollar\001percnt\001AMP\041\000amp\041\001ap" \
  "os\001lpar\001rpar\001ast\000midast\001plus\001comma\002period\001sol\013colon\001semi\001LT\041" \
  "\000lt\041\000nvlt\053\342\203\222\001equals\000bne\053\342\203\245\001GT\041\000gt\041\000nvgt\053\342\203\222\001quest\001commat\033l" \
  "brack\000lsqb\001bsol\001rbrack\000rsqb\001Hat\001UnderBar\000lowbar\001DiacriticalG" \
  "rave\000grave\006fjlig\053j\025lbrace\000lcub\001VerticalLine\000verbar\000vert\001rbra" \
  "ce\000rcub \302\240NonBreakingSpace\000nbsp\041\001iexcl\041\001cent\041\001pound\041\001curren\041" \
  "\001yen\041\001brvbar\041\001sect\041\001Dot\000DoubleDot\000die\000uml\041\001COPY\041\000copy\041\001ordf\041" \
  "\001laquo\041\001not\041\001shy\041\001REG\041\000circledR\000reg\041\001macr\041\000strns\001deg\041\001PlusMi" \
  "nus\000plusmn\041\000pm\001sup2\041\001sup3\041\001DiacriticalAcute\000acute\041\001micro\041\001pa" \
  "ra\041\001CenterDot\000centerdot\000middot\041\001Cedilla\000cedil\041\001sup1\041\001ordm\041\001r" \
  "aquo\041\001frac14\041\001frac12\041\000half\001frac34\041\001iquest\041\001Agrave\041\001Aacute\041\001A" \
  "circ\041\001Atilde\041\001Auml\041\001Aring\041\000angst\001AElig\041\001Ccedil\041\001Egrave\041\001Eacu" \
  "te\041\001Ecirc\041\001Euml\041\001Igrave\041\001Iacute\041\001Icirc\041\001Iuml\041\001ETH\041\001Ntilde\041\001O" \
  "grave\041\001Oacute\041\001Ocirc\041\001Otilde\041\001Ouml\041\001times\041\001Oslash\041\001Ugrave\041\001U" \
  "acute\041\001Ucirc\041\001Uuml\041\001Yacute\041\001THORN\041\001szlig\041\001agrave\041\001aacute\041\001ac" \
  "irc\041\001atilde\041\001auml\041\001aring\041\001aelig\041\001ccedil\041\001egrave\041\001eacute\041\001eci" \
  "rc\041\001euml\041\001igrave\041\001iacute\041\001icirc\041\001iuml\041\001eth\041\001ntilde\041\001ograve\041\001" \
  "oacute\041\001ocirc\041\001otilde\041\001ouml\041\001div\000divide\041\001oslash\041\001ugrave\041\001uac" \
  "ute\041\001ucirc\041\001uuml\041\001yacute\041\001thorn\041\001yuml\041\001Amacr\001amacr\001Abreve\001ab" \
  "reve\001Aogon\001aogon\001Cacute\001cacute\001Ccirc\001ccirc\001Cdot\001cdot\001Ccaron\001" \
  "ccaron\001Dcaron\001dcaron\001Dstrok\001dstrok\001Emacr\001emacr\003Edot\001edot\001Eog" \
  "on\001eogon\001Ecaron\001ecaron\001Gcirc\001gcirc\001Gbreve\001gbreve\001Gdot\001gdot\001G" \
  "cedil\002Hcirc\001hcirc\001Hstrok\001hstrok\001Itilde\001itilde\001Imacr\001imacr\003Io" \
  "gon\001iogon\001Idot\001imath\000inodot\001IJlig\001ijlig\001Jcirc\001jcirc\001Kcedil\001k" \
  "cedil\001kgreen\001Lacute\001lacute\001Lcedil\001lcedil\001Lcaron\001lcaron\001Lmido" \
  "t\001lmidot\001Lstrok\001lstrok\001Nacute\001nacute\001Ncedil\001ncedil\001Ncaron\001nc" \
  "aron\001napos\001ENG\001eng\001Omacr\001omacr\003Odblac\001odblac\001OElig\001oelig\001Rac" \
  "ute\001racute\001Rcedil\001rcedil\001Rcaron\001rcaron\001Sacute\001sacute\001Scirc\001s" \
  "circ\001Scedil\001scedil\001Scaron\001scaron\001Tcedil\001tcedil\001Tcaron\001tcaron" \
  "\001Tstrok\001tstrok\001Utilde\001utilde\001Umacr\001umacr\001Ubreve\001ubreve\001Uring" \
  "\001uring\001Udblac\001udblac\001Uogon\001uogon\001Wcirc\001wcirc\001Ycirc\001ycirc\001Yum" \
  "l\001Zacute\001zacute\001Zdot\001zdot\001Zcaron\001zcaron\024fnof \306\265imped \307\265gacut" \
  "e \310\267jmath \313\206circ\001Hacek\000caron\021Breve\000breve\001DiacriticalDot\000dot\001" \
  "ring\001ogon\001DiacriticalTilde\000tilde\001DiacriticalDoubleAcute\000dbla" \
  "c \314\221DownBreve \316\221Alpha\001Beta\001Gamma\001Delta\001Epsilon\001Zeta\001Eta\001Thet" \
  "a\001Iota\001Kappa\001Lambda\001Mu\001Nu\001Xi\001Omicron\001Pi\001Rho\002Sigma\001Tau\001Upsilo" \
  "n\001Phi\001Chi\001Psi\001Omega\000ohm\010alpha\001beta\001gamma\001delta\001epsi\000epsilon\001" \
  "zeta\001eta\001theta\001iota\001kappa\001lambda\001mu\001nu\001xi\001omicron\001pi\001rho\001sig" \
  "maf\000sigmav\000varsigma\001sigma\001tau\001upsi\000upsilon\001phi\001chi\001psi\001omega" \
  "\010thetasym\000thetav\000vartheta\001Upsi\000upsih\003phiv\000straightphi\000varphi" \
  "\001piv\000varpi\006Gammad\001digamma\000gammad\023kappav\000varkappa\001rhov\000varrho" \
  "\004epsiv\000straightepsilon\000varepsilon\001backepsilon\000bepsi\013IOcy\001DJc" \
  "y\001GJcy\001Jukcy\001DScy\001Iukcy\001YIcy\001Jsercy\001LJcy\001NJcy\001TSHcy\001KJcy\002Ubr" \
  "cy\001DZcy\001Acy\001Bcy\001Vcy\001Gcy\001Dcy\001IEcy\001ZHcy\001Zcy\001Icy\001Jcy\001Kcy\001Lcy\001Mc" \
  "y\001Ncy\001Ocy\001Pcy\001Rcy\001Scy\001Tcy\001Ucy\001Fcy\001KHcy\001TScy\001CHcy\001SHcy\001SHCHcy" \
  "\001HARDcy\001Ycy\001SOFTcy\001Ecy\001YUcy\001YAcy\001acy\001bcy\001vcy\001gcy\001dcy\001iecy\001zh" \
  "cy\001zcy\001icy\001jcy\001kcy\001lcy\001mcy\001ncy\001ocy\001pcy\001rcy\001scy\001tcy\001ucy\001fcy\001k" \
  "hcy\001tscy\001chcy\001shcy\001shchcy\001hardcy\001ycy\001softcy\001ecy\001yucy\001yacy\002io" \
  "cy\001djcy\001gjcy\001jukcy\001dscy\001iukcy\001yicy\001jsercy\001ljcy\001njcy\001tshcy\001kj" \
  "cy\002ubrcy\001dzcy \342\200\202ensp\001emsp\001emsp13\001emsp14\002numsp\001puncsp\001ThinSp" \
  "ace\000thinsp\001VeryThinSpace\000hairsp\001NegativeMediumSpace\000Negative" \
  "ThickSpace\000NegativeThinSpace\000NegativeVeryThinSpace\000ZeroWidth" \
  "Space\001zwnj\001zwj\001lrm\001rlm\001dash\000hyphen\003ndash\001mdash\001horbar\001Verbar" \
  "\000Vert\002OpenCurlyQuote\000lsquo\001CloseCurlyQuote\000rsquo\000rsquor\001lsqu" \
  "or\000sbquo\002OpenCurlyDoubleQuote\000ldquo\001CloseCurlyDoubleQuote\000rd" \
  "quo\000rdquor\001bdquo\000ldquor\002dagger\001Dagger\000ddagger\001bull\000bullet\003nl" \
  "dr\001hellip\000mldr\012permil\001pertenk\001prime\001Prime\001tprime\001backprime\000b" \
  "prime\004lsaquo\001rsaquo\004OverBar\000oline\003caret\002hybull\001frasl\013bsemi\010q" \
  "prime\010MediumSpace\000ThickSpace\053\342\200\212\001NoBreak\001ApplyFunction\000af\001In" \
  "visibleTimes\000it\001InvisibleComma\000ic \342\202\254euro \342\203\233TripleDot\000tdot\001" \
  "DotDot \342\204\202Copf\000complexes\003incare\005gscr\001HilbertSpace\000Hscr\000hamil" \
  "t\001Hfr\000Poincareplane\001Hopf\000quaternions\001planckh\001hbar\000hslash\000pla" \
  "nck\000plankv\001Iscr\000imagline\001Ifr\000Im\000image\000imagpart\001Laplacetrf\000Ls" \
  "cr\000lagran\001ell\002Nopf\000naturals\001numero\001copysr\001weierp\000wp\001Popf\000pri" \
  "mes\001Qopf\000rationals\001Rscr\000realine\001Re\000Rfr\000real\000realpart\001Ropf\000re" \
  "als\001rx\004TRADE\000trade\002Zopf\000integers\003mho\001Zfr\000zeetrf\001iiota\003Bernou" \
  "llis\000Bscr\000bernou\001Cayleys\000Cfr\002escr\001Escr\000expectation\001Fouriertr" \
  "f\000Fscr\002Mellintrf\000Mscr\000phmmat\001order\000orderof\000oscr\001alefsym\000alep" \
  "h\001beth\001gimel\001daleth\015CapitalDifferentialD\000DD\001DifferentialD\000dd" \
  "\001ExponentialE\000ee\000exponentiale\001ImaginaryI\000ii\013frac13\001frac23\001fr" \
  "ac15\001frac25\001frac35\001frac45\001frac16\001frac56\001frac18\001frac38\001frac58" \
  "\001frac78 \342\206\220LeftArrow\000ShortLeftArrow\000larr\000leftarrow\000slarr\001Sho" \
  "rtUpArrow\000UpArrow\000uarr\000uparrow\001RightArrow\000ShortRightArrow\000ra" \
  "rr\000rightarrow\000srarr\001DownArrow\000ShortDownArrow\000darr\000downarrow\001" \
  "LeftRightArrow\000harr\000leftrightarrow\001UpDownArrow\000updownarrow\000v" \
  "arr\001UpperLeftArrow\000nwarr\000nwarrow\001UpperRightArrow\000nearr\000nearr" \
  "ow\001LowerRightArrow\000searr\000searrow\001LowerLeftArrow\000swarr\000swarro" \
  "w\001nlarr\000nleftarrow\001nrarr\000nrightarrow\002rarrw\000rightsquigarrow\000n" \
  "rarrw\053\314\270\001Larr\000twoheadleftarrow\001Uarr\001Rarr\000twoheadrightarrow\001D" \
  "arr\001larrtl\000leftarrowtail\001rarrtl\000rightarrowtail\001LeftTeeArrow\000" \
  "mapstoleft\001UpTeeArrow\000mapstoup\001RightTeeArrow\000map\000mapsto\001Down" \
  "TeeArrow\000mapstodown\002hookleftarrow\000larrhk\001hookrightarrow\000rarr" \
  "hk\001larrlp\000looparrowleft\001looparrowright\000rarrlp\001harrw\000leftrigh" \
  "tsquigarrow\001nharr\000nleftrightarrow\002Lsh\000lsh\001Rsh\000rsh\001ldsh\001rdsh\002" \
  "crarr\001cularr\000curvearrowleft\001curarr\000curvearrowright\003circlearr" \
  "owleft\000olarr\001circlearrowright\000orarr\001LeftVector\000leftharpoonup" \
  "\000lharu\001DownLeftVector\000leftharpoondown\000lhard\001RightUpVector\000uh" \
  "arr\000upharpoonright\001LeftUpVector\000uharl\000upharpoonleft\001RightVec" \
  "tor\000rharu\000rightharpoonup\001DownRightVector\000rhard\000rightharpoond" \
  "own\001RightDownVector\000dharr\000downharpoonright\001LeftDownVector\000dh" \
  "arl\000downharpoonleft\001RightArrowLeftArrow\000rightleftarrows\000rlar" \
  "r\001UpArrowDownArrow\000udarr\001LeftArrowRightArrow\000leftrightarrows" \
  "\000lrarr\001leftleftarrows\000llarr\001upuparrows\000uuarr\001rightrightarrow" \
  "s\000rrarr\001ddarr\000downdownarrows\001ReverseEquilibrium\000leftrighthar" \
  "poons\000lrhar\001Equilibrium\000rightleftharpoons\000rlhar\001nLeftarrow\000n" \
  "lArr\001nLeftrightarrow\000nhArr\001nRightarrow\000nrArr\001DoubleLeftArrow" \
  "\000Leftarrow\000lArr\001DoubleUpArrow\000Uparrow\000uArr\001DoubleRightArrow\000" \
  "Implies\000Rightarrow\000rArr\001DoubleDownArrow\000Downarrow\000dArr\001Doubl" \
  "eLeftRightArrow\000Leftrightarrow\000hArr\000iff\001DoubleUpDownArrow\000Up" \
  "downarrow\000vArr\001nwArr\001neArr\001seArr\001swArr\001Lleftarrow\000lAarr\001Rrig" \
  "htarrow\000rAarr\002zigrarr\007LeftArrowBar\000larrb\001RightArrowBar\000rarrb" \
  "\020DownArrowUpArrow\000duarr\010loarr\001roarr\001hoarr\001ForAll\000forall\001comp" \
  "\000complement\001PartialD\000part\000npart\053\314\270\001Exists\000exist\001NotExists\000ne" \
  "xist\000nexists\001empty\000emptyset\000emptyv\000varnothing\002Del\000nabla\001Elem" \
  "ent\000in\000isin\000isinv\001NotElement\000notin\000notinva\002ReverseElement\000Su" \
  "chThat\000ni\000niv\001NotReverseElement\000notni\000notniva\003Product\000prod\001C" \
  "oproduct\000coprod\001Sum\000sum\001minus\001MinusPlus\000mnplus\000mp\001dotplus\000pl" \
  "usdo\002Backslash\000setminus\000setmn\000smallsetminus\000ssetmn\001lowast\001Sm" \
  "allCircle\000compfn\002Sqrt\000radic\003Proportional\000prop\000propto\000varprop" \
  "to\000vprop\001infin\001angrt\001ang\000angle\000nang\053\342\203\222\001angmsd\000measuredangle" \
  "\001angsph\001VerticalBar\000mid\000shortmid\000smid\001NotVerticalBar\000nmid\000ns" \
  "hortmid\000nsmid\001DoubleVerticalBar\000par\000parallel\000shortparallel\000s" \
  "par\001NotDoubleVerticalBar\000npar\000nparallel\000nshortparallel\000nspar" \
  "\001and\000wedge\001or\000vee\001cap\000caps\053\357\270\200\001cup\000cups\053\357\270\200\001Integral\000int\001Int" \
  "\001iiint\000tint\001ContourIntegral\000conint\000oint\001Conint\000DoubleContour" \
  "Integral\001Cconint\001cwint\001ClockwiseContourIntegral\000cwconint\001Cou" \
  "nterClockwiseContourIntegral\000awconint\001Therefore\000there4\000there" \
  "fore\001Because\000becaus\000because\001ratio\001Colon\000Proportion\001dotminus\000" \
  "minusd\002mDDot\001homtht\001Tilde\000sim\000thicksim\000thksim\000nvsim\053\342\203\222\001back" \
  "sim\000bsim\000race\053\314\261\001ac\000mstpos\000acE\053\314\263\001acd\001VerticalTilde\000wr\000wreat" \
  "h\001NotTilde\000nsim\001EqualTilde\000eqsim\000esim\000NotEqualTilde\053\314\270\000nesim" \
  "\053\314\270\001TildeEqual\000sime\000simeq\001NotTildeEqual\000nsime\000nsimeq\001TildeFu" \
  "llEqual\000cong\001simne\001NotTildeFullEqual\000ncong\001TildeTilde\000ap\000app" \
  "rox\000asymp\000thickapprox\000thkap\001NotTildeTilde\000nap\000napprox\001ape\000ap" \
  "proxeq\001apid\000napid\053\314\270\001backcong\000bcong\001CupCap\000asympeq\000nvap\053\342\203\222\001" \
  "Bumpeq\000HumpDownHump\000bump\000NotHumpDownHump\053\314\270\000nbump\053\314\270\001HumpEqu" \
  "al\000bumpe\000bumpeq\000NotHumpEqual\053\314\270\000nbumpe\053\314\270\001DotEqual\000doteq\000esd" \
  "ot\000nedot\053\314\270\001doteqdot\000eDot\001efDot\000fallingdotseq\001erDot\000risingdo" \
  "tseq\001Assign\000colone\000coloneq\001ecolon\000eqcolon\001ecir\000eqcirc\001circeq" \
  "\000cire\002wedgeq\001veeeq\002triangleq\000trie\003equest\000questeq\001NotEqual\000ne" \
  "\001Congruent\000equiv\000bnequiv\053\342\203\245\001NotCongruent\000nequiv\002le\000leq\000nvle" \
  "\053\342\203\222\001GreaterEqual\000ge\000geq\000nvge\053\342\203\222\001LessFullEqual\000lE\000leqq\000nlE\053" \
  "\314\270\000nleqq\053\314\270\001GreaterFullEqual\000gE\000geqq\000NotGreaterFullEqual\053\314\270\000" \
  "ngE\053\314\270\000ngeqq\053\314\270\001lnE\000lneqq\000lvertneqq\053\357\270\200\000lvnE\053\357\270\200\001gnE\000gneqq\000g" \
  "vertneqq\053\357\270\200\000gvnE\053\357\270\200\001Lt\000NestedLessLess\000ll\000NotLessLess\053\314\270\000nL" \
  "tv\053\314\270\000nLt\053\342\203\222\001Gt\000NestedGreaterGreater\000gg\000NotGreaterGreater\053\314" \
  "\270\000nGtv\053\314\270\000nGt\053\342\203\222\001between\000twixt\001NotCupCap\001NotLess\000nless\000nlt\001" \
  "NotGreater\000ngt\000ngtr\001NotLessEqual\000nle\000nleq\001NotGreaterEqual\000ng" \
  "e\000ngeq\001LessTilde\000lesssim\000lsim\001GreaterTilde\000gsim\000gtrsim\001NotLe" \
  "ssTilde\000nlsim\001NotGreaterTilde\000ngsim\001LessGreater\000lessgtr\000lg\001G" \
  "reaterLess\000gl\000gtrless\001NotLessGreater\000ntlg\001NotGreaterLess\000ntg" \
  "l\001Precedes\000pr\000prec\001Succeeds\000sc\000succ\001PrecedesSlantEqual\000prcue" \
  "\000preccurlyeq\001SucceedsSlantEqual\000sccue\000succcurlyeq\001PrecedesTi" \
  "lde\000precsim\000prsim\001SucceedsTilde\000scsim\000succsim\000NotSucceedsTil" \
  "de\053\314\270\001NotPrecedes\000npr\000nprec\001NotSucceeds\000nsc\000nsucc\001sub\000subset" \
  "\000NotSubset\053\342\203\222\000nsubset\053\342\203\222\000vnsub\053\342\203\222\001Superset\000sup\000supset\000Not" \
  "Superset\053\342\203\222\000nsupset\053\342\203\222\000vnsup\053\342\203\222\001nsub\001nsup\001SubsetEqual\000sub" \
  "e\000subseteq\001SupersetEqual\000supe\000supseteq\001NotSubsetEqual\000nsube\000" \
  "nsubseteq\001NotSupersetEqual\000nsupe\000nsupseteq\001subne\000subsetneq\000v" \
  "arsubsetneq\053\357\270\200\000vsubne\053\357\270\200\001supne\000supsetneq\000varsupsetneq\053\357\270\200\000" \
  "vsupne\053\357\270\200\002cupdot\001UnionPlus\000uplus\001SquareSubset\000sqsub\000sqsubse" \
  "t\000NotSquareSubset\053\314\270\001SquareSuperset\000sqsup\000sqsupset\000NotSquare" \
  "Superset\053\314\270\001SquareSubsetEqual\000sqsube\000sqsubseteq\001SquareSupers" \
  "etEqual\000sqsupe\000sqsupseteq\001SquareIntersection\000sqcap\000sqcaps\053\357\270" \
  "\200\001SquareUnion\000sqcup\000sqcups\053\357\270\200\001CirclePlus\000oplus\001CircleMinus\000" \
  "ominus\001CircleTimes\000otimes\001osol\001CircleDot\000odot\001circledcirc\000oc" \
  "ir\001circledast\000oast\002circleddash\000odash\001boxplus\000plusb\001boxminus\000" \
  "minusb\001boxtimes\000timesb\001dotsquare\000sdotb\001RightTee\000vdash\001LeftTe" \
  "e\000dashv\001DownTee\000top\001UpTee\000bot\000bottom\000perp\002models\001DoubleRight" \
  "Tee\000vDash\001Vdash\001Vvdash\001VDash\001nvdash\001nvDash\001nVdash\001nVDash\001pru" \
  "rel\002LeftTriangle\000vartriangleleft\000vltri\001RightTriangle\000vartria" \
  "ngleright\000vrtri\001LeftTriangleEqual\000ltrie\000trianglelefteq\000nvltr" \
  "ie\053\342\203\222\001RightTriangleEqual\000rtrie\000trianglerighteq\000nvrtrie\053\342\203\222\001" \
  "origof\001imof\001multimap\000mumap\001hercon\001intcal\000intercal\001veebar\002bar" \
  "vee\001angrtvb\001lrtri\001Wedge\000bigwedge\000xwedge\001Vee\000bigvee\000xvee\001Inte" \
  "rsection\000bigcap\000xcap\001Union\000bigcup\000xcup\001Diamond\000diam\000diamond\001" \
  "sdot\001Star\000sstarf\001divideontimes\000divonx\001bowtie\001ltimes\001rtimes\001l" \
  "eftthreetimes\000lthree\001rightthreetimes\000rthree\001backsimeq\000bsime\001" \
  "curlyvee\000cuvee\001curlywedge\000cuwed\001Sub\000Subset\001Sup\000Supset\001Cap\001Cu" \
  "p\001fork\000pitchfork\001epar\001lessdot\000ltdot\001gtdot\000gtrdot\001Ll\000nLl\053\314\270\001G" \
  "g\000ggg\000nGg\053\314\270\001LessEqualGreater\000leg\000lesseqgtr\000lesg\053\357\270\200\001Greater" \
  "EqualLess\000gel\000gtreqless\000gesl\053\357\270\200\003cuepr\000curlyeqprec\001cuesc\000cur" \
  "lyeqsucc\001NotPrecedesSlantEqual\000nprcue\001NotSucceedsSlantEqual\000" \
  "nsccue\001NotSquareSubsetEqual\000nsqsube\001NotSquareSupersetEqual\000n" \
  "sqsupe\003lnsim\001gnsim\001precnsim\000prnsim\001scnsim\000succnsim\001NotLeftTr" \
  "iangle\000nltri\000ntriangleleft\001NotRightTriangle\000nrtri\000ntriangler" \
  "ight\001NotLeftTriangleEqual\000nltrie\000ntrianglelefteq\001NotRightTri" \
  "angleEqual\000nrtrie\000ntrianglerighteq\001vellip\001ctdot\001utdot\001dtdot\001" \
  "disin\001isinsv\001isins\001isindot\000notindot\053\314\270\001notinvc\001notinvb\002isinE" \
  "\000notinE\053\314\270\001nisd\001xnis\001nis\001notnivc\001notnivb\007barwed\000barwedge\001Bar" \
  "wed\000doublebarwedge\002LeftCeiling\000lceil\001RightCeiling\000rceil\001Left" \
  "Floor\000lfloor\001RightFloor\000rfloor\001drcrop\001dlcrop\001urcrop\001ulcrop\001b" \
  "not\002profline\001profsurf\002telrec\001target\006ulcorn\000ulcorner\001urcorn\000u" \
  "rcorner\001dlcorn\000llcorner\001drcorn\000lrcorner\003frown\000sfrown\001smile\000s" \
  "smile\012cylcty\001profalar\010topbot\007ovbar\002solbar \342\215\274angzarr \342\216\260lmou" \
  "st\000lmoustache\001rmoust\000rmoustache\003OverBracket\000tbrk\001UnderBracke" \
  "t\000bbrk\001bbrktbrk \342\217\234OverParenthesis\001UnderParenthesis\001OverBrac" \
  "e\001UnderBrace\003trpezium\005elinters \342\220\243blank \342\223\210circledS\000oS \342\224\200Ho" \
  "rizontalLine\000boxh\002boxv\012boxdr\004boxdl\004boxur\004boxul\004boxvr\010boxvl\010b" \
  "oxhd\010boxhu\010boxvh\024boxH\001boxV\001boxdR\001boxDr\001boxDR\001boxdL\001boxDl\001box" \
  "DL\001boxuR\001boxUr\001boxUR\001boxuL\001boxUl\001boxUL\001boxvR\001boxVr\001boxVR\001box" \
  "vL\001boxVl\001boxVL\001boxHd\001boxhD\001boxHD\001boxHu\001boxhU\001boxHU\001boxvH\001box" \
  "Vh\001boxVH\024uhblk\004lhblk\004block\011blk14\001blk12\001blk34\016Square\000squ\000squa" \
  "re\011FilledVerySmallSquare\000blacksquare\000squarf\000squf\001EmptyVerySm" \
  "allSquare\002rect\001marker\003fltns\002bigtriangleup\000xutri\001blacktriangl" \
  "e\000utrif\001triangle\000utri\003blacktriangleright\000rtrif\001rtri\000triangle" \
  "right\004bigtriangledown\000xdtri\001blacktriangledown\000dtrif\001dtri\000tri" \
  "angledown\003blacktriangleleft\000ltrif\001ltri\000triangleleft\007loz\000loze" \
  "nge\001cir \342\227\254tridot\003bigcirc\000xcirc\011ultri\001urtri\001lltri\001EmptySmall" \
  "Square\001FilledSmallSquare\011bigstar\000starf\001star\010phone \342\231\200female\002" \
  "male\036spades\000spadesuit\003clubs\000clubsuit\002hearts\000heartsuit\001diamon" \
  "dsuit\000diams\004sung\003flat\001natur\000natural\001sharp \342\234\223check\000checkmark" \
  "\004cross\011malt\000maltese\026sext \342\235\230VerticalSeparator\032lbbrk\001rbbrk \342\237" \
  "\210bsolhsub\001suphsol\035LeftDoubleBracket\000lobrk\001RightDoubleBracket" \
  "\000robrk\001LeftAngleBracket\000lang\000langle\001RightAngleBracket\000rang\000r" \
  "angle\001Lang\001Rang\001loang\001roang\010LongLeftArrow\000longleftarrow\000xlar" \
  "r\001LongRightArrow\000longrightarrow\000xrarr\001LongLeftRightArrow\000lon" \
  "gleftrightarrow\000xharr\001DoubleLongLeftArrow\000Longleftarrow\000xlAr" \
  "r\001DoubleLongRightArrow\000Longrightarrow\000xrArr\001DoubleLongLeftRi" \
  "ghtArrow\000Longleftrightarrow\000xhArr\002longmapsto\000xmap\003dzigrarr \342" \
  "\244\202nvlArr\001nvrArr\001nvHarr\001Map\007lbarr\001bkarow\000rbarr\001lBarr\001dbkarow\000" \
  "rBarr\001RBarr\000drbkarow\001DDotrahd\001UpArrowBar\001DownArrowBar\003Rarrtl" \
  "\003latail\001ratail\001lAtail\001rAtail\001larrfs\001rarrfs\001larrbfs\001rarrbfs\003n" \
  "warhk\001nearhk\001hksearow\000searhk\001hkswarow\000swarhk\001nwnear\001nesear\000t" \
  "oea\001seswar\000tosa\001swnwar\011rarrc\000nrarrc\053\314\270\002cudarrr\001ldca\001rdca\001cud" \
  "arrl\001larrpl\003curarrm\001cularrp\010rarrpl\003harrcir\001Uarrocir\001lurdshar" \
  "\001ldrushar\003LeftRightVector\001RightUpDownVector\001DownLeftRightVec" \
  "tor\001LeftUpDownVector\001LeftVectorBar\001RightVectorBar\001RightUpVec" \
  "torBar\001RightDownVectorBar\001DownLeftVectorBar\001DownRightVectorB" \
  "ar\001LeftUpVectorBar\001LeftDownVectorBar\001LeftTeeVector\001RightTeeV" \
  "ector\001RightUpTeeVector\001RightDownTeeVector\001DownLeftTeeVector\001" \
  "DownRightTeeVector\001LeftUpTeeVector\001LeftDownTeeVector\001lHar\001uH" \
  "ar\001rHar\001dHar\001luruhar\001ldrdhar\001ruluhar\001rdldhar\001lharul\001llhard\001r" \
  "harul\001lrhard\001UpEquilibrium\000udhar\001ReverseUpEquilibrium\000duhar\001" \
  "RoundImplies\001erarr\001simrarr\001larrsim\001rarrsim\001rarrap\001ltlarr\002gtr" \
  "arr\001subrarr\002suplarr\001lfisht\001rfisht\001ufisht\001dfisht\006lopar\001ropar\005" \
  "lbrke\001rbrke\001lbrkslu\001rbrksld\001lbrksld\001rbrkslu\001langd\001rangd\001lpar" \
  "lt\001rpargt\001gtlPar\001ltrPar\004vzigzag\002vangrt\001angrtvbd\007ange\001range\001d" \
  "wangle\001uwangle\001angmsdaa\001angmsdab\001angmsdac\001angmsdad\001angmsdae\001" \
  "angmsdaf\001angmsdag\001angmsdah\001bemptyv\001demptyv\001cemptyv\001raemptyv\001" \
  "laemptyv\001ohbar\001omid\001opar\002operp\002olcross\001odsold\002olcir\001ofcir\001ol" \
  "t\001ogt\001cirscir\001cirE\001solb\001bsolb\004boxbox\004trisb\001rtriltri\001LeftTria" \
  "ngleBar\000NotLeftTriangleBar\053\314\270\001RightTriangleBar\000NotRightTrian" \
  "gleBar\053\314\270\014iinfin\001infintie\001nvinfin\005eparsl\001smeparsl\001eqvparsl\006b" \
  "lacklozenge\000lozf\011RuleDelayed\002dsol\012bigodot\000xodot\001bigoplus\000xop" \
  "lus\001bigotimes\000xotime\002biguplus\000xuplus\002bigsqcup\000xsqcup\006iiiint\000" \
  "qint\001fpartint\003cirfnint\001awint\001rppolint\001scpolint\001npolint\001point" \
  "int\001quatint\001intlarhk\013pluscir\001plusacir\001simplus\001plusdu\001plussim" \
  "\001plustwo\002mcomma\001minusdu\003loplus\001roplus\001Cross\001timesd\001timesbar\002" \
  "smashp\001lotimes\001rotimes\001otimesas\001Otimes\001odiv\001triplus\001triminus" \
  "\001tritime\001intprod\000iprod\003amalg\001capdot\002ncup\001ncap\001capand\001cupor\001c" \
  "upcap\001capcup\001cupbrcap\001capbrcup\001cupcup\001capcap\001ccups\001ccaps\003ccu" \
  "pssm\003And\001Or\001andand\001oror\001orslope\001andslope\002andv\001orv\001andd\001ord\002w" \
  "edbar\007sdote\004simdot\003congdot\000ncongdot\053\314\270\001easter\001apacir\001apE\000nap" \
  "E\053\314\270\001eplus\001pluse\001Esim\001Colone\001Equal\002ddotseq\000eDDot\001equivDD\001ltc" \
  "ir\001gtcir\001ltquest\001gtquest\001LessSlantEqual\000leqslant\000les\000NotLess" \
  "SlantEqual\053\314\270\000nleqslant\053\314\270\000nles\053\314\270\001GreaterSlantEqual\000geqslan" \
  "t\000ges\000NotGreaterSlantEqual\053\314\270\000ngeqslant\053\314\270\000nges\053\314\270\001lesdot\001ge" \
  "sdot\001lesdoto\001gesdoto\001lesdotor\001gesdotol\001lap\000lessapprox\001gap\000gt" \
  "rapprox\001lne\000lneq\001gne\000gneq\001lnap\000lnapprox\001gnap\000gnapprox\001lEg\000le" \
  "sseqqgtr\001gEl\000gtreqqless\001lsime\001gsime\001lsimg\001gsiml\001lgE\001glE\001lesg" \
  "es\001gesles\001els\000eqslantless\001egs\000eqslantgtr\001elsdot\001egsdot\001el\001eg" \
  "\003siml\001simg\001simlE\001simgE\001LessLess\000NotNestedLessLess\053\314\270\001Greater" \
  "Greater\000NotNestedGreaterGreater\053\314\270\002glj\001gla\001ltcc\001gtcc\001lescc\001g" \
  "escc\001smt\001lat\001smte\000smtes\053\357\270\200\001late\000lates\053\357\270\200\001bumpE\001PrecedesEqu" \
  "al\000pre\000preceq\000NotPrecedesEqual\053\314\270\000npre\053\314\270\000npreceq\053\314\270\001Succeed" \
  "sEqual\000sce\000succeq\000NotSucceedsEqual\053\314\270\000nsce\053\314\270\000nsucceq\053\314\270\003prE" \
  "\001scE\001precneqq\000prnE\001scnE\000succneqq\001prap\000precapprox\001scap\000succap" \
  "prox\001precnapprox\000prnap\001scnap\000succnapprox\001Pr\001Sc\001subdot\001supdot" \
  "\001subplus\001supplus\001submult\001supmult\001subedot\001supedot\001subE\000subset" \
  "eqq\000nsubE\053\314\270\000nsubseteqq\053\314\270\001supE\000supseteqq\000nsupE\053\314\270\000nsupseteq" \
  "q\053\314\270\001subsim\001supsim\003subnE\000subsetneqq\000varsubsetneqq\053\357\270\200\000vsubnE" \
  "\053\357\270\200\001supnE\000supsetneqq\000varsupsetneqq\053\357\270\200\000vsupnE\053\357\270\200\003csub\001csup" \
  "\001csube\001csupe\001subsup\001supsub\001subsub\001supsup\001suphsub\001supdsub\001for" \
  "kv\001topfork\001mlcp\011Dashv\000DoubleLeftTee\002Vdashl\001Barv\001vBar\001vBarv\002V" \
  "bar\001Not\001bNot\001rnmid\001cirmid\001midcir\001topcir\001nhpar\001parsim\012parsl\000n" \
  "parsl\053\342\203\245 \357\254\200fflig\001filig\001fllig\001ffilig\001ffllig \360\235\222\234Ascr\002Cscr\001D" \
  "scr\003Gscr\003Jscr\001Kscr\003Nscr\001Oscr\001Pscr\001Qscr\002Sscr\001Tscr\001Uscr\001Vscr\001W" \
  "scr\001Xscr\001Yscr\001Zscr\001ascr\001bscr\001cscr\001dscr\002fscr\002hscr\001iscr\001jscr\001k" \
  "scr\001lscr\001mscr\001nscr\002pscr\001qscr\001rscr\001sscr\001tscr\001uscr\001vscr\001wscr\001x" \
  "scr\001yscr\001zscr \360\235\224\204Afr\001Bfr\002Dfr\001Efr\001Ffr\001Gfr\003Jfr\001Kfr\001Lfr\001Mfr\001Nf" \
  "r\001Ofr\001Pfr\001Qfr\002Sfr\001Tfr\001Ufr\001Vfr\001Wfr\001Xfr\001Yfr\002afr\001bfr\001cfr\001dfr\001ef" \
  "r\001ffr\001gfr\001hfr\001ifr\001jfr\001kfr\001lfr\001mfr\001nfr\001ofr\001pfr\001qfr\001rfr\001sfr\001tf" \
  "r\001ufr\001vfr\001wfr\001xfr\001yfr\001zfr\001Aopf\001Bopf\002Dopf\001Eopf\001Fopf\001Gopf\002Iopf" \
  "\001Jopf\001Kopf\001Lopf\001Mopf\002Oopf\004Sopf\001Topf\001Uopf\001Vopf\001Wopf\001Xopf\001Yopf" \
  "\002aopf\001bopf\001copf\001dopf\001eopf\001fopf\001gopf\001hopf\001iopf\001jopf\001kopf\001lopf" \
  "\001mopf\001nopf\001oopf\001popf\001qopf\001ropf\001sopf\001topf\001uopf\001vopf\001wopf\001xopf" \
  "\001yopf\001zopf"
