// Says why the page of a zip does not run. It stands in that page, before any file is asked for.

import { showError, showUncaughtErrors } from './show-error.js'

if (location.protocol === 'file:') {
  showError('This page cannot read its files from the disk. Serve its folder, for example with'
    + ' “python3 -m http.server”, and open the address that it prints.')
} else {
  showUncaughtErrors()
}
