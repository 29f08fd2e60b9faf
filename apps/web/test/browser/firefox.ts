// Debian's own Firefox, driven over WebDriver BiDi. Playwright needs commands that its releases lack.
import { launch } from 'puppeteer-core';
import { findProgram } from '../../../../scripts/processes.cjs';
import { atEnd } from '../../../server/test/support/arena';

const PREFERENCES = {
  // With no lookups and no checks of the connection, it calls no host.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'dom.push.connection.enabled': false,
  // As a reader has it: each file is an origin of its own. Drivers turn this off.
  'security.fileuri.strict_origin_policy': true,
};

/** Gives the page, and a list that gains whatever it throws or logs as an error. */
export async function openInFirefox(url) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr'),
    extraPrefsFirefox: PREFERENCES,
    // Its first start, with a new profile, is slow on a busy machine.
    timeout: 90_000,
  });
  atEnd(() => browser.connected && browser.close());
  const [page, faults] = [await browser.newPage(), []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(url);
  return { page, faults };
}
