import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, freePort, launch } from '../../../../scripts/processes.cjs';
import { atEnd, tempFolder } from './arena';

export const [recipe, underPath] = [
  ...readFileSync('docs/operating.md', 'utf8').matchAll(/```nginx\n(.*?)```/gs),
].map(([, text]) => text);
const CERTIFICATE =
  'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=parlor -addext subjectAltName=IP:127.0.0.1';

/** Runs nginx on loopback with a recipe's text, changed only in its ports and files. */
export async function startNginx(text, upstream) {
  const [folder, port] = [tempFolder(), await freePort()];
  const [key, certificate, config] = ['parlor.key', 'parlor.crt', 'nginx.conf'].map((name) =>
    join(folder, name),
  );
  execFileSync(findProgram('openssl'), [...CERTIFICATE.split(' '), '-keyout', key, '-out', certificate], {
    stdio: 'pipe',
  });
  const local = text
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll('http://127.0.0.1:3000', upstream)
    .replace(/\/etc\/ssl|\/var\/log\/nginx/g, folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  const main = 'daemon off; pid nginx.pid; error_log stderr notice; events {}';
  writeFileSync(config, `${main} http { ${temporary.join(' ')} ${local} }`);
  const nginx = await launch(
    findProgram('nginx'),
    ['-e', 'stderr', '-p', folder, '-c', config],
    /start worker/,
    {
      // Its workers outlive a SIGKILL.
      killSignal: 'SIGTERM',
    },
  );
  atEnd(() => nginx.stop());
  return { url: `https://127.0.0.1:${port}`, certificate };
}
