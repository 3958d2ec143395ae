#include "component/script/fault.h"

void report_fault(ErrorCode code, const Fault *fault) {
  if (fault->file) push_source(*fault->file);
  report_message(code, (Loc){(Offset)fault->span.start, (Offset)fault->span.end}, fault->message);
  if (fault->file) pop_source();
}
