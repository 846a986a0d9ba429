/** The rules being compared, with their options, and a checklist of all the others. */
import type { VNode } from 'preact';
import catalogue from '#generated/catalogue';
import { STARTER_SCENARIOS } from '../../examples.js';
import { BOOLEAN_CHOICES, isUseOf } from '../../form.js';
import { Button, CloseButton, Disclosure, Swatch } from '../widgets.js';
import { useForm } from './context.js';
import { ControlView } from './control-view.js';
import { Field } from './input.js';

function RuleView({ index }: { index: number }): VNode {
  const { form, workspace, colours, requestEdits, copyRule, showInEditor } = useForm();
  const entry = form.rules[index]!;
  const { name, use, doc, options } = entry;
  const file = workspace.rules.find((source) => isUseOf(source.file, entry))?.file;
  return (
    <li class="rule">
      <Disclosure
        summary={
          <>
            <Swatch colour={colours?.get(name)} />
            <b>{name}</b>
            <small>
              {[!file && !name.startsWith(use) && use, index === 0 && 'baseline'].filter(Boolean).join(' · ')}
            </small>
          </>
        }
      >
        <div class="sheet">
          <p class="hint">{doc}</p>
          <div class="actions">
            {options.length > 0 && (
              <Button onClick={() => requestEdits(['repeatRule', index])}>Compare with other options</Button>
            )}
            {index > 0 && (
              <Button onClick={() => requestEdits(['makeBaseline', index, name])}>Make it the baseline</Button>
            )}
          </div>
          <Field
            name="name"
            label={`Name of rule ${index + 1}`}
            value={name}
            toEdit={(text) => ['renameRule', index, text]}
          />
          {options.map((control) => (
            <ControlView
              key={control.name}
              owner={use}
              control={control}
              toEdit={(text) => ['setOption', index, control.name, text]}
              toSweepEdit={(values) => ['startOptionSweep', index, control.name, values]}
            />
          ))}
        </div>
      </Disclosure>
      <Button
        kind="quiet copy"
        label={`${file ? 'Edit this rule' : 'Copy this rule and change it'}: ${name}`}
        onClick={() => (file ? showInEditor({ file }) : copyRule(index))}
      >
        {file ? 'edit' : 'copy'}
      </Button>
      {form.rules.length > 1 && (
        <CloseButton label={`Remove ${name}`} onClick={() => requestEdits(['removeRuleEntry', index, name])} />
      )}
    </li>
  );
}

function RuleChecklist(): VNode {
  const { form, workspace, openScenario } = useForm();
  const offered = [
    ...workspace.rules.map(({ file }) => ({ name: `./${file}`, doc: '', family: 'Your own' })),
    ...catalogue.rules.map((rule) => ({
      ...rule,
      family: rule.game,
    })),
  ];
  return (
    <>
      {[...Map.groupBy(offered, ({ family }) => family)].map(([family, rules]) => (
        <section key={family}>
          <h4>{rules[0]!.name === family && rules.length > 1 ? `${family} and its house rules` : family}</h4>
          {rules.map(({ name, doc }) => (
            <Field
              key={name}
              name={name}
              label={name}
              doc={doc}
              choices={BOOLEAN_CHOICES}
              value={String(form.rules.some((entry) => isUseOf(name, entry)))}
              toEdit={(ticked) => [ticked === 'true' ? 'addRule' : 'removeRule', name]}
            />
          ))}
        </section>
      ))}
      <section>
        <h4>Games that need creatures of their own</h4>
        {catalogue.otherRules.map(({ name, doc }) => (
          <div key={name} class="field">
            <div>
              {name}
              <small>{doc}</small>
            </div>
            <Button label={`Open an example of ${name}`} onClick={() => openScenario(STARTER_SCENARIOS[name]!)}>
              Example
            </Button>
          </div>
        ))}
      </section>
    </>
  );
}

export function RulesView(): VNode {
  const uses = useForm().form.rules.map(({ use }) => use);
  return (
    <div class="card">
      <ul>
        {uses.map((use, index) => (
          <RuleView key={`${use} ${uses.slice(0, index).filter((other) => other === use).length}`} index={index} />
        ))}
      </ul>
      <div class="ticks">
        <Disclosure summary="Tick other rules">
          <RuleChecklist />
        </Disclosure>
      </div>
    </div>
  );
}
