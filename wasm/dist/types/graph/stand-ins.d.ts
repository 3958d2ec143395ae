export function makeStandIn(job: Job, record: ImportRecord): string;
import type { Job } from './definitions.js';
import type { ImportRecord } from '../core/unit.js';
