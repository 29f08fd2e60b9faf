// For --require: the disk has no room for the files whose paths hold FULL_AT.
const fs = require('node:fs');

for (const name of ['appendFileSync', 'writeFileSync']) {
  const write = fs[name];
  fs[name] = (path, data, options) => {
    if (!String(path).includes(process.env.FULL_AT) || data.length === 0) return write(path, data, options);
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), {
      code: 'ENOSPC',
      syscall: 'write',
    });
  };
}
