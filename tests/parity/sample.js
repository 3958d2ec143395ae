// Every `step`th input, where all would take too long. Successive turns take different inputs.
// `./build.sh fuzz matrix` sets WHOLE_MATRIX, and runs each test file that imports this.
export const sample = (inputs, step, turn = 0) =>
  (process.env.WHOLE_MATRIX ? inputs : inputs.filter((_, index) => index % step === turn % step))
