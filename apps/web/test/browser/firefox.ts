// Debian's own Firefox, driven over WebDriver BiDi.
import { firefox } from 'playwright-core';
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
  const browser = await firefox.launch({
    channel: 'moz-firefox',
    executablePath: findProgram('firefox-esr'),
    firefoxUserPrefs: PREFERENCES,
  });
  atEnd(() => browser.close());
  const [page, faults] = [await browser.newPage({ viewport: null }), []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(url);
  return { page, faults };
}
