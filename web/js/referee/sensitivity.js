// Whether a ruling on a table would change if a unit stood a quarter inch away.
import { textOf } from "../editor/draft.js";
import { nameOf, unitOf } from "../editor/file.js";
import { Engine, EngineError } from "../engine.js";
import { factsOf } from "./answer.js";

/** @import {Odds, Refusal} from "../types.js" */
/** @import {File, Unit} from "../editor/shapes.js" */

const NEARBY_INCHES = 14;
const UNITS_TRIED = 6;
/** @type {[string, number, number][]} */
const NUDGES = [
  ["to the left", -0.25, 0],
  ["to the right", 0.25, 0],
  ["further up", 0, 0.25],
  ["further down", 0, -0.25],
];

const checker = new Engine();

/** The few units nearest to one on a table, itself first. @param {Unit} unit @param {File} file */
export function nearestTo({ at: centre }, file) {
  const far = (/** @type {Unit} */ { at }) => Math.hypot(at[0] - centre[0], at[1] - centre[1]);
  /** @type {Unit[]} */
  const near = file.units.filter((/** @type {Unit} */ unit) => far(unit) < NEARBY_INCHES);
  return near.sort((a, b) => far(a) - far(b)).slice(0, UNITS_TRIED);
}

/** @param {Odds | Refusal} before @param {Odds | Refusal} after @param {File} file */
function difference(before, after, file) {
  if (!after.legal) return before.legal ? `it would not be allowed: ${after.text}` : undefined;
  if (!before.legal) return "it would be allowed.";
  const [id, role] =
    Object.entries(after.facts.roles ?? {}).find(
      ([one, now]) => before.facts.roles?.[one] !== now,
    ) ?? [];
  if (id)
    return `${nameOf(unitOf(file, id) ?? { id })} would ${role === "none" ? "take no part" : `count as ${role}`}.`;
  const was = new Map(factsOf(before, file).map(([name, value]) => [name, value]));
  const changed = factsOf(after, file).filter(
    ([name, value]) => name !== "distance" && was.get(name) !== value,
  );
  return changed.length > 0
    ? `${changed
        .slice(0, 3)
        .map(([name, value]) => `"${name}" would be ${value}`)
        .join(", ")}.`
    : undefined;
}

/**
 * @param {File} file
 * @param {{action: string, attacker: Unit, touching: boolean}} question units that touch cannot be mistaken for apart
 * @param {Odds | Refusal} answer
 * @param {() => boolean} isWanted
 * @returns {Promise<string[]>} a sentence for each unit whose place matters
 */
export async function checkSensitivity(file, { action, attacker, touching }, answer, isWanted) {
  const sentences = [];
  for (const unit of nearestTo(attacker, file))
    for (const [way, right, up] of NUDGES) {
      if (!isWanted()) return [];
      const at = [Number(unit.at[0]) + right, Number(unit.at[1]) + up];
      const nudged = {
        ...file,
        units: file.units.map((/** @type {Unit} */ one) => (one === unit ? { ...one, at } : one)),
      };
      const other = await checker
        .ask({ op: "odds", text: textOf(nudged), action, brief: true })
        .catch((error) => {
          if (!(error instanceof EngineError)) throw error; // otherwise it would stand on another unit
        });
      const change = other && (other.legal || !touching) && difference(answer, other, file);
      if (!change) continue;
      sentences.push(`With ${nameOf(unit)} ¼″ ${way}, ${change}`);
      break;
    }
  return sentences;
}
