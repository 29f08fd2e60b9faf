// Loaded into a server under test. Like Windows, it refuses to sync what is open only for reading. While DISK_FAULT_FILE
// exists, the call that it names fails with the code that it names.
const fs = process.getBuiltinModule('node:fs');

const { openSync, fsyncSync, writeSync } = fs;
const readOnly = new Set();
const failure = (code, call) => Object.assign(new Error(`${code}: as the test asks, ${call}`), { code });

function failIfAsked(call) {
  const file = process.env.DISK_FAULT_FILE;
  const [asked, code] = fs.existsSync(file) ? fs.readFileSync(file, 'utf8').split(' ') : [];
  if (asked === call) throw failure(code, call);
}

if (!process.getBuiltinModule('node:worker_threads').isMainThread) {
  fs.openSync = (path, flags, ...rest) => {
    const descriptor = openSync(path, flags, ...rest);
    readOnly[flags === 'r' || (typeof flags === 'number' && flags % 4 === 0) ? 'add' : 'delete'](descriptor);
    return descriptor;
  };
  fs.fsyncSync = (descriptor) => {
    if (readOnly.has(descriptor)) throw failure('EPERM', 'fsync');
    failIfAsked('fsync');
    fsyncSync(descriptor);
  };
  fs.writeSync = (...given) => (failIfAsked('write'), writeSync(...given));
}
