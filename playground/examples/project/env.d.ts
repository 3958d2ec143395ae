// For editors and type checkers. The page does not read this file.
declare module '*.vue' {
  const component: import('vue').Component
  export default component
}
