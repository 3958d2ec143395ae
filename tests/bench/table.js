const WIDTHS = [46, 13, 28, 14]

export function printRow(cells) {
  console.log(cells.map((cell = '', column) => cell.padEnd(WIDTHS[column])).join(' ').trimEnd())
}
