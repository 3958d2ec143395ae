// Local storage as the playground of version 2 left it. If this must change, so must the format.
const TEMPLATE_LINK = [
  'v1.eyJ0ZW1wbGF0ZSI6IjxiPm1pbmUgw6k8L2I-Iiwic3NyIjp0cnVlLCJob2lzdFN0YXRpYyI6dHJ1ZSwiZGF0YSI6Intc',
  'biAgXCJmbGFnXCI6IGZhbHNlLFxuICBcIm1zZ1wiOiBcIndvcmxkXCIsXG4gIFwidGVzdFwiOiBcIiFcIlxufSJ9',
].join('')
const PROJECT_LINK = [
  'v2.eJxVjcsKwjAQRX9luOvSLIUagv6Ba-mmtVOINA_ycGHIvxvQFlzOuWfuLVj1xhFDwZ2X_pUZA2R8BO0TRU7ZK228C4ks',
  'rcEZGnERdsSZfvg68x70oh0jpPi-K5nY-G1KrN68UCmtolaSTRJKiiNEh4b26QNPM_9Ltn9GZ5tzQu2g4y24BUMKmesH9',
  'SFCZg',
].join('')

export const STORAGE = {
  'vuewasm:work:2z2f84a7fvep4':
    `{"link":"${PROJECT_LINK}","title":"Zed.vue, Abe.vue, n.json","time":1798680506909}`,
  'vuewasm:work:2mlbw57zfrhte':
    `{"link":"${TEMPLATE_LINK}","title":"<b>mine é</b>","time":1798680506179}`,
}
