// JSX is read, so that a script with it can be edited and its types imported. It is never compiled.
#pragma once

// Starts at "<". The node has only the expressions in braces as its children.
void js_parse_jsx(void);
