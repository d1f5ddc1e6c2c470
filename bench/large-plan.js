import { closeSync, openSync, writeSync } from 'node:fs';

/** Stands for the name of each copy of a module. */
export const NAME = 'MODULE_NAME';
const MODULE = `module.${NAME}`;
const AWS_ID = /\b(j|ig|if|sg)-[0-9A-Za-z]{8,}/g;

/** A recorded plan's share of each section, once it is moved into a module. */
export function asModule(plan, source) {
  const moved = (resource) => ({ ...resource, address: `${MODULE}.${resource.address}` });
  const child = ({ root_module }) => [{ resources: root_module.resources.map(moved), address: MODULE }];
  const entry = ({ address, ...rest }) => ({ address: `${MODULE}.${address}`, module_address: MODULE, ...rest });
  const list = (items = []) => JSON.stringify(items).slice(1, -1);
  return {
    planned_values: list(child(plan.planned_values)),
    resource_drift: list(plan.resource_drift?.map(entry)),
    resource_changes: list(plan.resource_changes.map(entry)),
    prior_state: list(child(plan.prior_state.values)),
    configuration: `"${NAME}":${JSON.stringify({ source, module: plan.configuration.root_module })}`,
    relevant_attributes: list(plan.relevant_attributes?.map((it) => ({ ...it, resource: `${MODULE}.${it.resource}` }))),
  };
}

export const moduleName = (index) => `stack_${index}`;

/** Writes one plan of all these modules, on one line as Terraform does. `model` gives the root's own fields. */
export function writeLargePlan(path, model, modules) {
  const slot = (section) => `@${section}@`;
  const outline = JSON.stringify({
    ...model,
    planned_values: { root_module: { child_modules: [slot('planned_values')] } },
    resource_drift: [slot('resource_drift')],
    resource_changes: [slot('resource_changes')],
    prior_state: { ...model.prior_state, values: { root_module: { child_modules: [slot('prior_state')] } } },
    configuration: { ...model.configuration, root_module: { module_calls: { [slot('configuration')]: 0 } } },
    relevant_attributes: [slot('relevant_attributes')],
  });

  const file = openSync(path, 'w');
  // Splitting leaves literal text at the even places, and a section's name at the odd ones.
  for (const [place, piece] of outline.split(/"@(\w+)@"(?::0)?/).entries()) {
    if (place % 2 === 0) writeSync(file, piece);
    else writeSection(file, piece, modules);
  }
  closeSync(file);
}

function writeSection(file, section, modules) {
  let separator = '';
  for (const [index, { [section]: text }] of modules.entries()) {
    if (text === '') continue;
    writeSync(file, separator + text.replaceAll(NAME, moduleName(index)).replace(AWS_ID, `$&${index}`));
    separator = ',';
  }
}
