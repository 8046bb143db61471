import * as brawlWorkings from '../../modules/brawl/workings';
import type { Seat } from '../../kernel/fighter';
import { sayFrom } from '../../kernel/words';
import { grouped, percent } from '../format';
import { cssPercent } from './charts';
import { html, section, table, type Html } from './html';

const LEVEL_FOOTING = { position: 0, penalty: [0, 0] };

export const maneuverName = (config: brawlWorkings.Config, id: string): string =>
  brawlWorkings.nameOf(config, id, sayFrom(brawlWorkings.words));

interface Exchange {
  hit: number;
  /** Over all attacks, misses included. */
  damage: number;
}

function exchangeOf(
  config: brawlWorkings.Config,
  attacker: Seat,
  attack: brawlWorkings.Attack,
  defenseId: string,
): Exchange {
  const defense = brawlWorkings.defenseOf(config, defenseId);
  const hit = brawlWorkings.chanceToHit(config, LEVEL_FOOTING, attacker, attack, defense);
  let damage = 0;
  brawlWorkings.everyTotal(
    attack.damage,
    (total, chance) => (damage += hit * chance * brawlWorkings.damageDone(config, 1 - attacker, defense, total)),
  );
  return { hit, damage };
}

export function pairs(config: brawlWorkings.Config, names: string[]): Html {
  const sides = config.fighters.map((fighter, seat) => {
    const attacks = fighter.attacks.map((id) => config.maneuvers[id]).filter((maneuver) => maneuver.kind === 'attack');
    const listed = config.fighters[1 - seat].defenses;
    const defenses = listed.length ? listed : [brawlWorkings.HOLD];
    return {
      attacks,
      defenses,
      grid: attacks.map((attack) => defenses.map((id) => exchangeOf(config, seat, attack, id))),
    };
  });
  const most = Math.max(...sides.flatMap(({ grid }) => grid.flat().map(({ damage }) => damage))) || 1;
  const tables = sides.map(({ attacks, defenses, grid }, seat) => {
    if (!attacks.length) return html`<p>Attacks by ${names[seat]}: none.</p>`;
    const cell = ({ hit, damage }: Exchange): Html =>
      html`<span class="heat ${seat ? 'theirs' : 'ours'}" style="--heat:${cssPercent((damage / most) * 0.5)}"
        ><b>${grouped(damage, damage && damage < 0.1 ? 3 : 1)}<span class="unseen"> damage,</span></b>
        ${percent(hit, hit && hit < 0.05 ? 2 : 0)} hit</span
      >`;
    return table(
      `Attacks by ${names[seat]}`,
      ['Attack', ...defenses.map((id) => maneuverName(config, id))],
      attacks.map(({ id }, row) => [maneuverName(config, id), ...grid[row].map(cell)]),
    );
  });
  return section(
    'Each attack against each defense',
    html`<p>
      The mean damage of one attack, misses included, and its chance to hit. A stronger colour is more damage.
    </p>`,
    html`<div class="pair heats">${tables}</div>`,
    html`<p class="note">Exact, in the middle of the room and with no penalty from the turn before.</p>`,
  );
}
