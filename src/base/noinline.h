// Keeps a function out of its caller, where the linker would put any that is called from one place.
// There are two reasons to:
//
// - It runs seldom, or once for a file. An engine compiles a function when it is first called, and
//   again with more care once it is hot, both times with all that was inlined. Without it, the
//   first thousand components take a tenth more of the processor.
// - It would swell the frame of a recursive function. The deepest template has to fit the stack of
//   a browser's worker.
#pragma once

#ifndef NOINLINE
#define NOINLINE __attribute__((noinline))
#endif
