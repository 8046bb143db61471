import { wrapped } from '../../plain-text';
import type { PlaytestReport } from '../report';

export function reportLines(report: PlaytestReport, width: number = 80): string[] {
  return [
    `${report.title}: ${report.runs} runs by the ${report.player} player`,
    ...report.errors.map(({ passage, message, replay }) => `Error in ${passage}: ${message} (--replay ${replay})`),
    ...report.unfinished.map(({ passage, runs, cause }) => `Unfinished at ${passage} (${cause}): ${runs}`),
    ...report.endings.map(({ passage, runs }) => `Ended at ${passage}: ${runs}`),
    ...report.fights.map(({ passage, met, won }) => `Fight in ${passage}: won ${won} of ${met}`),
    ...report.unreached.map((passage) => `Never reached: ${passage}`),
  ].flatMap((line) => wrapped(line, width, '', '  '));
}
