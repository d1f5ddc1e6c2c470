// Fails when the tables of EMR releases were last held against AWS's Release Guide over six months ago.
// usage: node --import ./scripts/load-typescript.js scripts/check-release-data.js [YYYY-MM-DD]
import { REVIEWED_ON } from '../src/provider/releases.js';

const today = new Date(process.argv[2] ?? Date.now());
const due = new Date(REVIEWED_ON);
due.setUTCMonth(due.getUTCMonth() + 6);

if (today <= due) {
  console.log(`The release data is from ${REVIEWED_ON}, and is due for review on ${due.toISOString().slice(0, 10)}.`);
} else {
  console.error(
    `The release data is from ${REVIEWED_ON}, over six months ago. Hold src/provider/releases.ts against AWS's ` +
      'Release Guide, set NEWEST_RELEASES and REVIEWED_ON there, and run `npm run docs`.',
  );
  process.exitCode = 1;
}
