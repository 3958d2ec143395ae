// Headless Firefox, with a profile of its own and no network.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

// Any request that the settings do not prevent goes to our own server as a proxy, and ends there.
const offline = port => ({
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.type': 1,
  'network.trr.mode': 5,
  'termsofuse.bypassNotification': true,
  'toolkit.telemetry.enabled': false,
})

// Resolves only if Firefox ends by itself. The promise has the folder of its `profile`.
export function startFirefox(t, url, proxyPort, { args = [], preferences } = {}) {
  const profile = mkdtempSync(join(tmpdir(), 'vuewasm-firefox-'))
  const lines = Object.entries({ ...offline(proxyPort), ...preferences })
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
  writeFileSync(join(profile, 'user.js'), lines.join(''))
  const flags = ['--headless', '--no-remote', '--profile', profile, ...args]
  const firefox = spawn('firefox-esr', [...flags, url], {
    env: { ...process.env, HOME: profile },
    stdio: 'ignore',
  })
  const exit = once(firefox, 'exit')
  t.after(async () => {
    firefox.kill()
    await exit
    rmSync(profile, { recursive: true, maxRetries: 10 })
  })
  return Object.assign(exit, { profile })
}
