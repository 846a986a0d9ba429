/** One creature's stats and attacks, as one of the study's rules reads them. */
import type { VNode } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { formatList } from '../../../input/text.js';
import { formClient } from '../../clients/service-client.js';
import { BOOLEAN_CHOICES, type Control, type Member, type MemberAddress, type StatAddress } from '../../form.js';
import { useService } from '../../hooks/use-service.js';
import { Button, CloseButton, formatName, Select } from '../widgets.js';
import { IsCurrentContext, useForm } from './context.js';
import { ControlView } from './control-view.js';

/** The stats that have a value, and a menu of the others. */
function StatList(props: { owner: string; controls: Control[]; address: Omit<StatAddress, 'stat'> }): VNode {
  const { owner, controls, address } = props;
  // A stat stays once it is shown, so that it does not disappear when it is cleared to be retyped.
  const [shown, setShown] = useState(new Set<string>());
  for (const { name, value, sweep, addsAttacks } of controls) if (value !== '' || sweep || addsAttacks) shown.add(name);
  const { requestEdits } = useForm();
  const addStat = (stat: string): void => {
    setShown(new Set(shown).add(stat));
    // To add a true-or-false stat, such as a feature, is to turn it on.
    if (controls.find(({ name }) => name === stat)?.choices?.join() === BOOLEAN_CHOICES.join())
      requestEdits(['setStat', { ...address, stat }, 'true']);
  };
  const renderMenu = (noun: string, isFeature: boolean): VNode | false => {
    const names = controls.flatMap((control) =>
      shown.has(control.name) || !!control.isFeature !== isFeature ? [] : control.name,
    );
    return (
      names.length > 0 && (
        <Select
          kind="more"
          label={`Add a ${noun} to ${owner}`}
          value=""
          options={['', ...names.sort()].map((name) => [name, formatName(name) || `Add a ${noun}…`])}
          onSelect={addStat}
        />
      )
    );
  };
  return (
    <>
      {controls
        .filter(({ name }) => shown.has(name))
        .map((control) => (
          <ControlView
            key={control.name}
            owner={owner}
            control={control}
            toEdit={(text) => ['setStat', { ...address, stat: control.name }, text]}
            toSweepEdit={(values) => ['startStatSweep', { ...address, stat: control.name }, values]}
          />
        ))}
      <div class="menus">
        {renderMenu('stat', false)}
        {renderMenu('feature', true)}
      </div>
    </>
  );
}

export function SheetView({ member, address: given }: { member: Member; address: MemberAddress }): VNode {
  const { form, workspace, requestEdits } = useForm();
  const [ruleIndex, setRuleIndex] = useState<number | null>(null);
  const [listedName, setListedName] = useState('');
  const address = useMemo(() => given, Object.values(given));
  const { value: sheet, isCurrent } = useService(formClient, 'readSheet', [workspace, address, ruleIndex], 30);
  const isFormCurrent = useContext(IsCurrentContext);
  if (!sheet)
    return <p class="hint sheet">{sheet === null ? 'None of these rules can read its stats.' : 'Reading…'}</p>;
  const { name, count, countSweep } = member;
  const { rule, attacks, notModelled } = sheet;
  const listedAttacks = attacks.filter(({ listedBy }) => listedBy);
  const listedIndex = attacks.findIndex((attack) => attack.listedBy && attack.name === listedName);
  const renderAttackStats = (attack: number): VNode => (
    <StatList
      owner={`${name} ${attacks[attack]!.name}`}
      controls={attacks[attack]!.stats}
      address={{ ...address, rule, attack }}
    />
  );
  return (
    <IsCurrentContext.Provider value={isCurrent && isFormCurrent}>
      <div class="sheet">
        {form.rules.length > 1 && (
          <Select
            label={`Show ${name} under`}
            value={String(rule)}
            options={form.rules.map((entry, index) => [String(index), `Its numbers under ${entry.name}`])}
            onSelect={(index) => setRuleIndex(Number(index))}
          />
        )}
        {notModelled.length > 0 && <p class="hint">Not modelled: {formatList(notModelled)}.</p>}
        <ControlView
          owner={name}
          control={{ name: 'count', doc: '', value: String(count), sweep: countSweep }}
          toEdit={(text) => ['setMemberCount', address, text]}
          toSweepEdit={(values) => ['startStatSweep', { ...address, rule, stat: 'count' }, values]}
        />
        <StatList key={rule} owner={name} controls={sheet.stats} address={{ ...address, rule }} />
        {attacks.map(
          (attack, index) =>
            !attack.listedBy && (
              <section key={`${rule} ${index} ${attacks.length}`}>
                <h4>
                  {attack.name}
                  <CloseButton
                    label={`Remove ${name} ${attack.name}`}
                    onClick={() => requestEdits(['removeAttack', address, rule, index, attacks.length])}
                  />
                </h4>
                {renderAttackStats(index)}
              </section>
            ),
        )}
        <div class="actions">
          <Button label={`Add an attack to ${name}`} onClick={() => requestEdits(['addAttack', address, rule])}>
            Add an attack
          </Button>
        </div>
        {listedAttacks.length > 0 && (
          <section>
            <h4>Change one of its {formatName(listedAttacks[0]!.listedBy!)}</h4>
            <Select
              label={`Show one of ${name} ${listedAttacks[0]!.listedBy}`}
              value={listedIndex < 0 ? '' : listedName}
              options={['', ...listedAttacks.map((attack) => attack.name).sort()].map((word) => [
                word,
                word || 'Choose…',
              ])}
              onSelect={setListedName}
            />
            {listedIndex >= 0 && (
              <div key={`${rule} ${listedName}`}>
                <p class="hint">Once changed, it is tried before the others.</p>
                {renderAttackStats(listedIndex)}
              </div>
            )}
          </section>
        )}
      </div>
    </IsCurrentContext.Provider>
  );
}
