// A script that prints an engine's answer to `uci`. It is a process of its own so that its caller can wait for it
// synchronously, while the engine's input stays open for as long as the engine needs.
import { Process } from './process';
import { WORDING } from './uci-greeting';

async function greet(command: string, timeoutSeconds: number): Promise<void> {
  const { execa } = await import('execa');
  const engine = new Process(execa, { command, environment: process.env, timeoutSeconds }, WORDING);
  const stop = new AbortController();
  process.on('SIGINT', () => stop.abort());
  try {
    engine.send('uci');
    await engine.nextLine(stop.signal, (line) => {
      if (/^(id|option)\s/.test(line)) console.log(line);
      return /^uciok(\s|$)/.test(line);
    });
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  } finally {
    engine.send('quit');
    await engine.close();
  }
}

void greet(process.argv[2] ?? '', Number(process.argv[3]));
