// Follows the theme that was chosen in the playground.
try {
  document.documentElement.style.colorScheme = localStorage.getItem('vuewasm:theme') ?? ''
} catch {
  // With storage off nothing was chosen, and the system's theme applies.
}
