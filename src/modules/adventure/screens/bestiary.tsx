import { omit } from '../../../kernel/options';
import { h, type VNode } from 'preact';
import { peopleOf } from '../../../character/card';
import { startSentence } from '../../../kernel/words';
import type { App } from '../../../play/app';
import type { Call } from '../../../play/call';
import { fighterOptions } from '../../../play/definitions';
import { pictured } from '../../../play/fight/card-in-fight';
import type { MacroPlace } from '../../../play/outlet';
import { Portrait, tint } from '../../../view/card';
import { idsMet, metFoe } from '../bestiary';
import { campOf } from '../camp';
import { careerOf } from '../career';
import { pagedList } from './paged-list';
import { showScreen, type Screen } from './screen';

function foeRow({ app, say, prose }: Screen, id: string): VNode {
  const career = careerOf(app, id);
  // Their figures may belong to other rules than the party's.
  const looks = omit(career.options, (keyword) => keyword !== 'name' && keyword !== 'portrait');
  const { battle, wording } = campOf(app, [careerOf(app, id, looks)]);
  const [person] = peopleOf(battle.book, battle.state, app.say);
  const { defeated, found } = metFoe(app, id);
  const findings = Object.entries(found).filter(([, types]) => types.length);
  return (
    <li key={id} class="hm-row" data-id={id} style={tint(1)}>
      {!prose && <Portrait person={pictured(app, person)} say={app.say} />}
      <div class="hm-what">
        <b>{startSentence(person.name)}</b>{' '}
        <span class="hm-figures">
          <span>{say('defeated', { count: defeated })}</span>
        </span>{' '}
        {career.about && <small>{career.about}</small>}{' '}
        {findings.map(([way, types]) => [
          <small class="hm-finding" data-kind={way}>
            {wording.sentence([wording.say(`about.${way}`, { types: wording.list(types) })])}
          </small>,
          ' ',
        ])}
      </div>
    </li>
  );
}

export function showBestiary(app: App, call: Call, place: MacroPlace): void {
  showScreen(app, place, 'bestiary', call, (screen) => {
    const title = String(call.options.name ?? screen.say('bestiary'));
    return {
      title,
      body: pagedList(screen, {
        key: 'foes',
        title,
        items: idsMet(app),
        nameOf: (id) => String(fighterOptions(app, id).name ?? id),
        row: (id) => foeRow(screen, id),
        empty: screen.say('no-foes'),
      }),
    };
  });
}
