import { CLUSTER_BUGS } from './cluster.js';
import { NODE_BUGS } from './nodes.js';
import { SERVICE_BUGS } from './services.js';

/** By id. docs/rules/known-bug.md is generated from these, and says how to add one. */
export const KNOWN_BUGS = { ...CLUSTER_BUGS, ...NODE_BUGS, ...SERVICE_BUGS };
